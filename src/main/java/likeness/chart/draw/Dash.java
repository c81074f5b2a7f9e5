package likeness.chart.draw;

import java.util.Arrays;

/** The pattern of a line, which tells series apart where colour cannot. */
public enum Dash {
    SOLID,
    DASHED(4, 2.5),
    DOTTED(1, 2),
    /** A long dash and a dot, since a long dash alone is hard to tell from a short one. */
    LONG(7, 1.6, 1.2, 1.6);

    @SuppressWarnings("ImmutableEnumChecker") // Never changed.
    private final double[] lengths;

    Dash(double... lengths) {
        this.lengths = lengths;
    }

    /** The pattern for the series with this index among those of one colour. */
    public static Dash series(int index) {
        return values()[index % values().length];
    }

    public double[] pattern(double width) {
        double unit = Math.max(width, 1.3);
        return Arrays.stream(lengths).map(length -> length * unit).toArray();
    }
}
