package likeness.cluster;

import java.util.Objects;
import likeness.text.Folding;
import likeness.text.Wording;

/** What the user knows for certain about one column, which binds the clusters whatever the scores. */
public record HardRule(Kind kind, String column) {
    /** Flags and files spell these in lower case, with hyphens. */
    public enum Kind {
        /** Only rows that agree in the column may join. A blank agrees with nothing. */
        WITHIN("Match only within the same"),
        /** No cluster holds two values of the column. A blank is no value. */
        NEVER_IF_DIFFERENT("Never merge rows with a different"),
        /** Rows that agree in the column join. Blanks and placeholders do not agree. */
        ALWAYS_IF_SAME("Always merge rows with the same");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        /** The start of a sentence that a column's name ends. */
        public String words() {
            return words;
        }
    }

    public HardRule {
        Objects.requireNonNull(kind);
        Objects.requireNonNull(column);
    }

    public String describe() {
        return kind.words() + " " + Wording.quote(column);
    }

    boolean isSameAs(HardRule other) {
        return kind == other.kind && Folding.nameKey(column).equals(Folding.nameKey(other.column));
    }
}
