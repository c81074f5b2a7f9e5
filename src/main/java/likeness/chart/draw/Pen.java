package likeness.chart.draw;

/** How a line is drawn. */
public record Pen(Ink ink, double width, Dash dash) {
    /** A pen for data. */
    public static Pen of(Ink ink) {
        return new Pen(ink, 2, Dash.SOLID);
    }

    /** A pen for axes and guides. */
    public static Pen thin(Ink ink) {
        return new Pen(ink, 1, Dash.SOLID);
    }

    /** The lengths that are drawn and skipped by turns; none for a solid line. */
    public float[] dashes() {
        double[] pattern = dash.pattern(width);
        float[] lengths = new float[pattern.length];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = (float) pattern[i];
        }
        return lengths;
    }

    public Pen with(Dash pattern) {
        return new Pen(ink, width, pattern);
    }
}
