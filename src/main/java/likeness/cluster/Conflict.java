package likeness.cluster;

import java.util.List;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.text.Wording;

/** A {@link Pair} of profiles on which a rule had to give way. */
public sealed interface Conflict {
    long pair();

    /** One sentence for the user. */
    String describe(Dataset dataset);

    /** An answer of "same" joined what a rule would keep apart. */
    record Overruled(long pair, HardRule rule) implements Conflict {
        @Override
        public String describe(Dataset dataset) {
            return dataset.nameOfPair(pair)
                    + " are merged because you said they are the same. That answer beats the rule: " + rule.describe()
                    + ".";
        }
    }

    /** An "always" rule would join what something stronger keeps apart. */
    record Blocked(long pair, HardRule rule, Obstacle obstacle) implements Conflict {
        @Override
        public String describe(Dataset dataset) {
            return dataset.nameOfPair(pair) + " have the same " + Wording.quote(rule.column()) + " but stay apart: "
                    + obstacle.describe(dataset) + ".";
        }
    }

    /** A sentence for each of the first conflicts, and one that counts the rest. */
    static List<String> describe(List<Conflict> conflicts, Dataset dataset, int most) {
        return Stream.concat(
                        conflicts.stream().limit(most).map(conflict -> "Conflict: " + conflict.describe(dataset)),
                        conflicts.size() > most
                                ? Stream.of("And " + Wording.count(conflicts.size() - most, "more conflict") + ".")
                                : Stream.empty())
                .toList();
    }
}
