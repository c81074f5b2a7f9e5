package likeness.score.rules;

import java.util.regex.Pattern;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/** The numbers from {@code from}, included, up to {@code below}. One of the two may be infinite. */
public record Range(double from, double below) {
    private static final Pattern TEXT = Pattern.compile("<(?<below>.+)|>=(?<from>.+)|(?<low>.+)\\.\\.<(?<high>.+)");

    /** Reads {@code <5}, {@code >=5} or {@code 2..<5}. */
    static Range parse(String text) {
        java.util.regex.Matcher parts = TEXT.matcher(text.replace(" ", ""));
        if (parts.matches()) {
            Range range = new Range(
                    bound(parts.group("from"), parts.group("low"), Double.NEGATIVE_INFINITY),
                    bound(parts.group("below"), parts.group("high"), Double.POSITIVE_INFINITY));
            if (range.from < range.below) {
                return range;
            }
        }
        throw new InputException("\"" + text + "\" is no range of numbers. Write it as <5, >=5 or 2..<5.");
    }

    boolean holds(double number) {
        return number >= from && number < below;
    }

    public String symbol() {
        return spelled("<", ">=", "", "..<");
    }

    /** Completes "age is ...". */
    String words() {
        return spelled("under ", "at least ", "from ", " to under ");
    }

    private String spelled(String under, String atLeast, String start, String between) {
        if (Double.isInfinite(from)) {
            return under + Cells.written(below);
        }
        return Double.isInfinite(below)
                ? atLeast + Cells.written(from)
                : start + Cells.written(from) + between + Cells.written(below);
    }

    private static double bound(@Nullable String alone, @Nullable String ofTwo, double open) {
        String text = alone != null ? alone : ofTwo;
        return text == null ? open : Cells.number(text, false);
    }
}
