package likeness.chart.graph;

import java.awt.geom.Line2D;
import java.util.stream.IntStream;
import likeness.chart.draw.Rect;

/** The course of a link: a line through points. */
record Route(double[] xs, double[] ys) {
    private static final int CURVE_POINTS = 13;

    static Route straight(double x1, double y1, double x2, double y2) {
        return new Route(new double[] {x1, x2}, new double[] {y1, y2});
    }

    /** A parabola whose middle lies this far to the right of the straight line's. */
    static Route bowed(double x1, double y1, double x2, double y2, double bow) {
        double[] xs = new double[CURVE_POINTS];
        double[] ys = new double[CURVE_POINTS];
        for (int point = 0; point < CURVE_POINTS; point++) {
            double share = point / (CURVE_POINTS - 1.0);
            xs[point] = x1 + share * (x2 - x1) + 4 * share * (1 - share) * bow;
            ys[point] = y1 + share * (y2 - y1);
        }
        return new Route(xs, ys);
    }

    /** A box around the point that lies this share of the way along. */
    Rect boxAt(double share, double width, double height) {
        double along = share * (xs.length - 1);
        int from = Math.min((int) along, xs.length - 2);
        double rest = along - from;
        return Rect.around(
                xs[from] + rest * (xs[from + 1] - xs[from]),
                ys[from] + rest * (ys[from + 1] - ys[from]),
                width,
                height);
    }

    double distanceTo(double x, double y) {
        return IntStream.range(1, xs.length)
                .mapToDouble(to -> Line2D.ptSegDist(xs[to - 1], ys[to - 1], xs[to], ys[to], x, y))
                .min()
                .orElseThrow();
    }
}
