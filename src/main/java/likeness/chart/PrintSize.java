package likeness.chart;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.chart.draw.Rect;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * The size of an export. It is laid out at the width and height, and a PNG has {@code scale} pixels for each unit of
 * those. Every format prints as large as that PNG does at {@link #DPI}, so at scale 3 a unit is a hundredth of an inch.
 */
public record PrintSize(int width, int height, double scale) {
    public static final int LEAST_SIDE = 240;
    public static final int MOST_PIXELS = 64_000_000;
    public static final int DPI = 300;
    public static final double PIXELS_PER_CM = DPI / 2.54;
    public static final PrintSize DEFAULT = new PrintSize(800, 500, 3);
    /** One column of a journal's two: 8.6 cm. */
    public static final PrintSize COLUMN = new PrintSize(340, 280, 3);
    /** Both columns: 17.8 cm. */
    public static final PrintSize PAGE = new PrintSize(700, 400, 3);

    private static final Pattern SIDES = Pattern.compile("(\\d{1,6})x(\\d{1,6})");

    public PrintSize {
        if (width < LEAST_SIDE || height < LEAST_SIDE || !(scale >= 0.5)) {
            throw new InputException(
                    "A chart must be at least " + LEAST_SIDE + " wide and high, at a scale of at least 0.5, not "
                            + width + " by " + height + " at " + scale + ".");
        }
        if (scale * width * scale * height > MOST_PIXELS) {
            throw new InputException(
                    "A chart of " + width + " by " + height + " at scale " + scale + " is past the limit of "
                            + MOST_PIXELS / 1_000_000 + " million pixels. Choose a smaller size or scale.");
        }
    }

    /** Reads {@code column}, {@code page}, or sides such as {@code 500x300}. */
    public static PrintSize parse(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        Matcher sides = SIDES.matcher(word);
        if (sides.matches()) {
            return new PrintSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)), DEFAULT.scale());
        }
        return switch (word) {
            case "column" -> COLUMN;
            case "page" -> PAGE;
            default ->
                throw new InputException("A chart's size is column, page, or a width and height such as 500x300, not "
                        + Wording.quote(text) + ".");
        };
    }

    /** The printed length of a unit, in points. */
    public double pointsPerUnit() {
        return 72 * scale / DPI;
    }

    Rect page() {
        return new Rect(0, 0, width, height);
    }

    public int pixelsWide() {
        return (int) Math.round(width * scale);
    }

    public int pixelsHigh() {
        return (int) Math.round(height * scale);
    }
}
