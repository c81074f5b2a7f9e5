package likeness.chart.draw;

/** How text is drawn. It is centred vertically on its point, and anchored there at the given share of its width. */
public record Lettering(Ink ink, double size, boolean bold, double anchor) {
    public static final Lettering PLAIN = new Lettering(Ink.TEXT, 12, false, 0);
    public static final Lettering SMALL = new Lettering(Ink.MUTED, 11, false, 0);

    /** How far the baseline lies below the point: half the height of a capital. */
    public double drop() {
        return 0.36 * size;
    }

    /** The distance from one line of a paragraph to the next. */
    public double leading() {
        return 1.2 * size;
    }

    public Lettering centred() {
        return new Lettering(ink, size, bold, 0.5);
    }

    public Lettering rightAligned() {
        return new Lettering(ink, size, bold, 1);
    }

    public Lettering strong() {
        return new Lettering(ink, size, true, anchor);
    }

    public Lettering in(Ink colour) {
        return new Lettering(colour, size, bold, anchor);
    }
}
