package likeness.chart.plot;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;

/** A series as positions on a surface, with no more points than its pixels can show. */
record Trace(double[] xs, double[] ys) {
    /** Keeps the first, lowest, highest and last of each run of points in one pixel column, so no spike is lost. */
    static Trace of(double[] across, double[] up, Frame frame) {
        int[] shown = IntStream.range(0, across.length)
                .filter(i -> !Double.isNaN(across[i] + up[i]))
                .toArray();
        IntArrayList kept = new IntArrayList();
        int to;
        for (int from = 0; from < shown.length; from = to) {
            double column = column(across[shown[from]], frame);
            int lowest = shown[from];
            int highest = lowest;
            for (to = from + 1; to < shown.length && column(across[shown[to]], frame) == column; to++) {
                lowest = up[shown[to]] < up[lowest] ? shown[to] : lowest;
                highest = up[shown[to]] > up[highest] ? shown[to] : highest;
            }
            for (int point :
                    new int[] {shown[from], Math.min(lowest, highest), Math.max(lowest, highest), shown[to - 1]}) {
                if (kept.isEmpty() || kept.topInt() != point) {
                    kept.add(point);
                }
            }
        }
        return new Trace(
                kept.intStream().mapToDouble(i -> frame.x().at(across[i])).toArray(),
                kept.intStream().mapToDouble(i -> frame.y().at(up[i])).toArray());
    }

    /** All that lies beyond one side of the frame counts as one column. */
    private static double column(double value, Frame frame) {
        return Math.floor(Math.max(
                frame.area().left() - 2,
                Math.min(frame.area().right() + 2, frame.x().at(value))));
    }

    /** The index of the point nearest to a position, or -1 if there is none. */
    static int nearest(double[] across, double[] up, Frame frame, double x, double y) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < across.length; i++) {
            double dx = frame.x().at(across[i]) - x;
            double dy = frame.y().at(up[i]) - y;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                nearest = i;
            }
        }
        return nearest;
    }
}
