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

    public Pen with(Dash pattern) {
        return new Pen(ink, width, pattern);
    }
}
