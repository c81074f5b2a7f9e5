package likeness.chart.draw;

/** The pattern of a line, which tells series apart where colour cannot. */
public enum Dash {
    SOLID(0, 0),
    DASHED(4, 2.5),
    DOTTED(1, 2),
    LONG(8, 3);

    private final double on;
    private final double off;

    Dash(double on, double off) {
        this.on = on;
        this.off = off;
    }

    /** The pattern for the series with this index among those of one colour. */
    public static Dash series(int index) {
        return values()[index % values().length];
    }

    double[] pattern(double width) {
        double unit = Math.max(width, 1.3);
        return this == SOLID ? new double[0] : new double[] {on * unit, off * unit};
    }
}
