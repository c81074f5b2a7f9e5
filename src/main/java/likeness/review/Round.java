package likeness.review;

import java.util.function.LongPredicate;
import likeness.evaluate.Confusion;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.truth.Entities;

/** The result after some answers, and what to ask next. */
public record Round(MatchResult matching) {
    /**
     * The {@link Pair}s to ask about, the most telling first, none of them settled by the answers so far. An empty list
     * means that the review is done. It takes a pass over the links, so call it off the window's thread.
     *
     * @param isSkipped the pairs that the user was unsure of
     */
    public long[] questions(LongPredicate isSkipped) {
        return new Questions(matching, isSkipped).choose();
    }

    /** The share, from 0 to 1, of the pairs matched in either round on which the two rounds disagree. */
    public double changeFrom(Round earlier) {
        Entities before = new Entities(earlier.matching().clusters().clusterOf());
        Confusion change = Confusion.of(matching.clusters(), before);
        long changed = change.falseMatches() + change.missedMatches();
        return changed == 0 ? 0 : (double) changed / (changed + change.trueMatches());
    }
}
