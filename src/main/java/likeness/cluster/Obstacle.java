package likeness.cluster;

import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.text.Wording;

/** What forbids two clusters to merge. */
public sealed interface Obstacle {
    /** A clause for the user, such as {@code you ruled Ann (7) different from Anne (9)}. */
    String describe(Dataset dataset);

    /** An answer of "different" on a {@link Pair} that has a profile in each cluster. */
    record Answered(long pair) implements Obstacle {
        @Override
        public String describe(Dataset dataset) {
            return "you ruled " + dataset.profile(Pair.left(pair)).nameAndId() + " different from "
                    + dataset.profile(Pair.right(pair)).nameAndId();
        }
    }

    /** A "within" or "never" rule. */
    record Ruled(HardRule rule) implements Obstacle {
        @Override
        public String describe(Dataset dataset) {
            return rule.kind() == HardRule.Kind.WITHIN
                    ? "they are not within one " + Wording.quote(rule.column()) + ", as your rule asks"
                    : "their clusters differ in " + Wording.quote(rule.column()) + ", which you said must agree";
        }
    }

    /** One-to-one links, where both clusters hold a profile of this source. */
    record SharedSource(int source) implements Obstacle {
        @Override
        public String describe(Dataset dataset) {
            return "links are one to one, and both clusters hold a row of "
                    + dataset.sources().get(source);
        }
    }
}
