package likeness.chart;

import likeness.work.InputException;

/** The size of a PNG: it is laid out at the width and height, and has {@code scale} pixels for each unit of those. */
public record PrintSize(int width, int height, double scale) {
    public static final int LEAST_SIDE = 240;
    public static final int MOST_PIXELS = 64_000_000;
    public static final int DPI = 300;
    public static final double PIXELS_PER_CM = DPI / 2.54;
    public static final PrintSize DEFAULT = new PrintSize(800, 500, 3);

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

    public int pixelsWide() {
        return (int) Math.round(width * scale);
    }

    public int pixelsHigh() {
        return (int) Math.round(height * scale);
    }
}
