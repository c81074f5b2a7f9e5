package likeness.chart.graph;

import likeness.chart.draw.Rect;

/** The tiles' places in an area, and the viewports that gestures there lead to. */
public record TileGrid(Rect area, Viewport view, int tiles, boolean doubled) {
    private static final double WIDTH = 236;
    private static final double HEIGHT = 142;
    private static final int LEAST_PRINTED_ROWS = 2;
    /** Shrunk further, a tile has no room for its scores. */
    private static final double LEAST_SHRINK = 0.8;

    /** The viewport after dragging the graph by this much. */
    public Viewport dragged(double right, double down) {
        double spare = tileWidth() - area.width();
        return new Viewport(
                view.zoom(),
                Math.min(lastRow(), row() - down / tileHeight()) * columns(),
                spare > 0 ? view.pan() - right / spare : view.pan());
    }

    /** The viewport after zooming by a factor, with the tile at the point kept at its height. */
    public Viewport zoomed(double factor, double x, double y) {
        TileGrid after = with(new Viewport(view.zoom() * factor, 0, 0.5));
        int tile = Math.min(tiles - 1, indexAt(x, y));
        Rect before = place(tile);
        double row = Math.floorDiv(tile, after.columns())
                + (y - before.top()) / before.height()
                - (y - area.top()) / after.tileHeight();
        double across = (x - before.left()) / before.width() * after.tileWidth() - (x - area.left());
        double spare = after.tileWidth() - area.width();
        return new Viewport(after.view.zoom(), row * after.columns(), spare > 0 ? across / spare : 0.5);
    }

    /** The nearest viewport that has the tile in view. */
    public Viewport showing(int tile) {
        double row = Math.floorDiv(tile, columns());
        double top = Math.min(row, Math.max(row(), row + 1 - area.height() / tileHeight()));
        return new Viewport(view.zoom(), top * columns(), view.pan());
    }

    /** The viewport that starts at the tile, large enough to name this many profiles in it. */
    public Viewport reading(int tile, int profiles) {
        double height = (Math.min(profiles, Tile.MOST_MEMBERS) + Tile.MOST_OUTSIDERS) / 2.0 * Ring.LINE + 4 * Ring.LINE;
        TileGrid after = with(new Viewport(Math.max(height, area.height()) / HEIGHT, 0, 0.5));
        return new Viewport(after.view.zoom(), tile - tile % after.columns(), 0.5);
    }

    public int indexAt(double x, double y) {
        int column = (int) Math.max(0, Math.min(columns() - 1, (x - place(0).left()) / tileWidth()));
        return ((int) Math.max(0, row() + (y - area.top()) / tileHeight())) * columns() + column;
    }

    /** The grid with whole rows only: larger if all tiles still fit, or a little smaller to fit one more row. */
    TileGrid whole() {
        double rows = Math.max(1, Math.floor(area.height() / (LEAST_SHRINK * tileHeight())));
        for (int fewer = LEAST_PRINTED_ROWS; fewer < rows; fewer++) {
            TileGrid larger = with(new Viewport(area.height() / fewer / HEIGHT, 0, 0.5));
            if (larger.rows() <= fewer) {
                return larger;
            }
        }
        // A lone tile may grow into the spare height. Among several, that would cost a column.
        double mostZoom = rows == 1 && columns() == 1 ? 2 * view.zoom() : view.zoom();
        TileGrid after = with(new Viewport(Math.min(mostZoom, area.height() / rows / HEIGHT), 0, 0.5));
        double height = Math.max(1, Math.floor(area.height() / after.tileHeight() + 1e-9)) * after.tileHeight();
        int first = (int) Math.round(row()) * columns();
        return new TileGrid(
                new Rect(area.left(), area.top(), area.width(), height),
                new Viewport(after.view.zoom(), first - first % after.columns(), 0.5),
                tiles,
                doubled);
    }

    int first() {
        return ((int) (row() + 1e-9)) * columns();
    }

    /** The index after the last tile in view. */
    int end() {
        return Math.min(tiles, (int) Math.ceil(row() + area.height() / tileHeight() - 1e-9) * columns());
    }

    Rect place(int tile) {
        return new Rect(
                area.left() + tile % columns() * tileWidth() - view.pan() * Math.max(0, tileWidth() - area.width()),
                area.top() + (Math.floorDiv(tile, columns()) - row()) * tileHeight(),
                tileWidth(),
                tileHeight());
    }

    private TileGrid with(Viewport other) {
        return new TileGrid(area, other, tiles, doubled);
    }

    private double row() {
        return Math.min(lastRow(), view.position() / columns());
    }

    private int rows() {
        return (tiles + columns() - 1) / columns();
    }

    private double lastRow() {
        return Math.max(0, rows() - area.height() / tileHeight());
    }

    private int columns() {
        return (int) Math.max(1, area.width() / (leastWidth() * view.zoom()) + 0.1);
    }

    /** Only a deep zoom makes a tile wider than the area, since names need height more than width. */
    private double tileWidth() {
        return Math.max(area.width() / columns(), leastWidth() * view.zoom() / 4);
    }

    private double leastWidth() {
        return doubled ? 2 * WIDTH : WIDTH;
    }

    private double tileHeight() {
        return HEIGHT * view.zoom();
    }
}
