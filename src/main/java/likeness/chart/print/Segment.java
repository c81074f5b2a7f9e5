package likeness.chart.print;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One step along a shape's outline, in the terms that SVG and PDF share. The coordinates are x and y by turns. */
record Segment(Kind kind, float[] coordinates) {
    enum Kind {
        MOVE("M", "m"),
        LINE("L", "l"),
        CUBIC("C", "c"),
        CLOSE("Z", "h");

        final String inSvg;
        final String inPdf;

        Kind(String inSvg, String inPdf) {
            this.inSvg = inSvg;
            this.inPdf = inPdf;
        }
    }

    /** The shape's steps, less those to a point that is not a number. */
    static List<Segment> of(Shape shape) {
        List<Segment> segments = new ArrayList<>();
        float[] at = new float[6];
        for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
            int type = steps.currentSegment(at);
            if (Float.isFinite(at[0] + at[1])) {
                segments.add(
                        switch (segments.isEmpty() ? PathIterator.SEG_MOVETO : type) {
                            case PathIterator.SEG_MOVETO -> new Segment(Kind.MOVE, Arrays.copyOf(at, 2));
                            case PathIterator.SEG_LINETO -> new Segment(Kind.LINE, Arrays.copyOf(at, 2));
                            case PathIterator.SEG_QUADTO ->
                                segments.get(segments.size() - 1).thenQuadratic(at);
                            case PathIterator.SEG_CUBICTO -> new Segment(Kind.CUBIC, at.clone());
                            default -> new Segment(Kind.CLOSE, new float[0]);
                        });
            }
        }
        return segments;
    }

    /** PDF has no quadratic curves. The equal cubic has its controls two thirds of the way to the quadratic's. */
    private Segment thenQuadratic(float[] at) {
        float x = coordinates[coordinates.length - 2];
        float y = coordinates[coordinates.length - 1];
        return new Segment(Kind.CUBIC, new float[] {
            (x + 2 * at[0]) / 3, (y + 2 * at[1]) / 3, (at[2] + 2 * at[0]) / 3, (at[3] + 2 * at[1]) / 3, at[2], at[3]
        });
    }

    /** The numbers, with spaces between them. */
    static String numbers(float... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> number(values[i]))
                .collect(Collectors.joining(" "));
    }

    /** To a hundredth, which no printer can show, and with no exponent. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
