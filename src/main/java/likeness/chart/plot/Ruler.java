package likeness.chart.plot;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.chart.draw.Numerals;

/** A scale: maps the values of an {@link Axis}, once its range is known, to positions on a surface. */
public record Ruler(Axis axis, double low, double high, double start, double end) {
    /** A marked value. */
    record Tick(double value, String text) {}

    /** Settles the range so that it holds all the values that the axis can show. */
    public static Ruler fitting(Axis axis, DoubleStream values) {
        boolean isLog = axis.kind() == Axis.Kind.LOG;
        DoubleSummaryStatistics range = values.filter(value -> Double.isFinite(value) && (value > 0 || !isLog))
                .map(value -> isLog ? Math.log10(value) : value)
                .summaryStatistics();
        double least = range.getCount() == 0 ? 0 : range.getMin();
        double most = range.getCount() == 0 ? 1 : range.getMax();
        double margin = axis.kind() == Axis.Kind.WHOLE ? 0 : 0.05 * (most - least);
        if (most - least <= 1e-9 * Math.abs(most)) {
            margin = axis.kind() == Axis.Kind.LINEAR && most != 0 ? Math.abs(most) / 10 : 1;
        }
        double low =
                isLog ? Math.pow(10, least - margin) : Math.max(least - margin, least >= 0 ? 0 : -Double.MAX_VALUE);
        double high = isLog ? Math.pow(10, most + margin) : most + margin;
        low = Double.isNaN(axis.low()) ? low : axis.low();
        high = Double.isNaN(axis.high()) ? high : axis.high();
        return new Ruler(axis, low, high > low ? high : low + 1, 0, 1);
    }

    Ruler between(double from, double to) {
        return new Ruler(axis, low, high, from, to);
    }

    /** The position of a value; one out of range stands at the nearer end. */
    public double at(double value) {
        double inRange = Math.max(low, Math.min(high, value));
        return start + (end - start) * (spaced(inRange) - spaced(low)) / (spaced(high) - spaced(low));
    }

    double valueAt(double position) {
        double share = Math.max(0, Math.min(1, (position - start) / (end - start)));
        double value = spaced(low) + share * (spaced(high) - spaced(low));
        return axis.kind() == Axis.Kind.LOG ? Math.pow(10, value) : value;
    }

    /** Round values that stand at least about this far apart. */
    List<Tick> ticks(double spacing) {
        int most = Math.max(2, (int) (Math.abs(end - start) / spacing));
        return switch (axis.kind()) {
            case CATEGORIES ->
                IntStream.range(0, axis.categories().size())
                        .mapToObj(index -> new Tick(index, axis.categories().get(index)))
                        .toList();
            case LOG -> high / low < 6 ? evenTicks(most) : logTicks(most);
            case LINEAR, WHOLE -> evenTicks(most);
        };
    }

    private double spaced(double value) {
        return axis.kind() == Axis.Kind.LOG ? Math.log10(value) : value;
    }

    private List<Tick> evenTicks(int most) {
        double rough = Math.max((high - low) / most, axis.kind() == Axis.Kind.WHOLE ? 1 : Double.MIN_NORMAL);
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= rough * 0.999)
                        .findFirst()
                        .orElse(10);
        int decimals = (int) Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
        return LongStream.rangeClosed((long) Math.ceil(low / step - 1e-9), (long) Math.floor(high / step + 1e-9))
                .mapToObj(index -> new Tick(index * step, Numerals.fixed(index * step, decimals)))
                .toList();
    }

    private List<Tick> logTicks(int most) {
        double decades = Math.log10(high / low);
        int[] factors = {1};
        if (decades * 5 <= most + 1) {
            factors = new int[] {1, 2, 3, 5, 7};
        } else if (decades * 3 <= most + 1 || decades < 1.3) {
            factors = new int[] {1, 2, 5};
        }
        int stride = (int) Math.max(1, Math.ceil(decades / most));
        List<Tick> ticks = new ArrayList<>();
        for (int exponent = (int) Math.floor(Math.log10(low)); exponent <= Math.log10(high); exponent++) {
            for (int factor : factors) {
                double value = factor * Math.pow(10, exponent);
                if (value >= low && value <= high && exponent % stride == 0) {
                    boolean isPlain = exponent >= -4 && exponent <= 5;
                    ticks.add(new Tick(
                            value, isPlain ? Numerals.brief(value) : factor + "e" + Numerals.fixed(exponent, 0)));
                }
            }
        }
        return ticks;
    }
}
