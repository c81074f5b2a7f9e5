package likeness.chart.draw;

/** A small shape on a line, which tells series apart in grey. */
public enum Marker {
    CIRCLE(20, 0, 3.6),
    SQUARE(4, 45, 4.5),
    TRIANGLE(3, 0, 5),
    DIAMOND(4, 0, 4.8),
    WEDGE(3, 180, 5);

    /** How much of a hollow marker's radius is paper. */
    private static final double HOLE = 0.58;

    private final int corners;
    private final double turn;
    private final double radius;

    Marker(int corners, double degrees, double radius) {
        this.corners = corners;
        this.turn = Math.toRadians(degrees);
        this.radius = radius;
    }

    /** Draws the marker of the series with this index. Solid and hollow take turns, so ten series all differ. */
    public static void draw(Surface surface, int series, double x, double y, Ink ink) {
        Marker marker = values()[series % values().length];
        marker.fill(surface, x, y, 1, ink);
        if (series % 2 == 1) {
            marker.fill(surface, x, y, HOLE, Ink.PAPER);
        }
    }

    private void fill(Surface surface, double x, double y, double share, Ink ink) {
        double[] xs = new double[corners];
        double[] ys = new double[corners];
        for (int corner = 0; corner < corners; corner++) {
            double angle = turn + 2 * Math.PI * corner / corners;
            xs[corner] = x + share * radius * Math.sin(angle);
            ys[corner] = y - share * radius * Math.cos(angle);
        }
        surface.polygon(xs, ys, ink);
    }
}
