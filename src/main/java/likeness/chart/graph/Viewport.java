package likeness.chart.graph;

/**
 * The part of the graph that is in view. Zooming resizes the tiles, which flow into as many columns as fit.
 *
 * @param position how many tiles lie above the view, with a fraction for a row that is partly there
 * @param pan how far, from 0 to 1, the view has moved across a tile that is wider than it
 */
public record Viewport(double zoom, double position, double pan) {
    public static final Viewport START = new Viewport(1, 0, 0.5);

    private static final double LEAST_ZOOM = 0.4;
    private static final double MOST_ZOOM = 12;

    public Viewport {
        zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom));
        position = Math.max(0, position);
        pan = Math.max(0, Math.min(1, pan));
    }
}
