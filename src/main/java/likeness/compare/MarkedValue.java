package likeness.compare;

import java.util.List;

/**
 * A value as it is written, beside those of other rows.
 *
 * @param differs whether it is another value than theirs, and not just another spelling
 * @param marked the parts that they lack
 */
public record MarkedValue(String text, boolean differs, List<Differences.Span> marked) {
    public static MarkedValue plain(String text) {
        return new MarkedValue(text, false, List.of());
    }

    /** The text alone, for tables that cannot show marks. */
    @Override
    public String toString() {
        return text;
    }
}
