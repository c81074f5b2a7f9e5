package likeness.lookup;

import java.util.List;
import java.util.Optional;

/**
 * What one query found in the master.
 *
 * @param nearest the master's rows that came closest, best first: two at most, whatever the verdict
 * @param hasNamesake whether the runner-up fits about as well and is plainly someone else, so that the two share the score
 */
public record Found(Verdict verdict, List<Hit> nearest, boolean hasNamesake) {
    /** Whether the query is in the master. */
    public enum Verdict {
        MATCH,
        POSSIBLE,
        NONE
    }

    /** A profile of the master, with its score against the query. */
    public record Hit(int profile, double score) {}

    /** Empty with the verdict {@link Verdict#NONE}. */
    public Optional<Hit> match() {
        return verdict == Verdict.NONE ? Optional.empty() : nearest.stream().findFirst();
    }

    /** The second best row, where there is a first. */
    public Optional<Hit> runnerUp() {
        return match().flatMap(best -> nearest.stream().skip(1).findFirst());
    }

    /** That of the nearest row, or 0 if no row shares anything telling with the query. */
    public double score() {
        return nearest.isEmpty() ? 0 : nearest.get(0).score();
    }
}
