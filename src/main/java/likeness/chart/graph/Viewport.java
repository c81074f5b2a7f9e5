package likeness.chart.graph;

import java.util.Arrays;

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

    private static final double ROOMY_ZOOM = 1.45;
    private static final int FIRST_TILES = 12;

    /** A viewport at the top of a list, zoomed in if many of its first tiles would be crowded. */
    public static Viewport suiting(ClusterMap map, int[] listed) {
        long crowded = Arrays.stream(listed)
                .limit(FIRST_TILES)
                .filter(cluster -> Tile.of(map, cluster).profiles().length > Tile.FULLY_LINKED)
                .count();
        return 3 * crowded > Math.min(FIRST_TILES, listed.length) ? new Viewport(ROOMY_ZOOM, 0, 0.5) : START;
    }

    public Viewport {
        zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom));
        position = Math.max(0, position);
        pan = Math.max(0, Math.min(1, pan));
    }
}
