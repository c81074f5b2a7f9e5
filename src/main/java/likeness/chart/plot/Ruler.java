package likeness.chart.plot;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.chart.AxisEdits;
import likeness.chart.draw.Numerals;

/** A scale: maps the values of an {@link Axis}, once its range is known, to positions on a surface. */
public record Ruler(Axis axis, double low, double high, double start, double end) {
    /** How many lengths of the ruler a position may lie beyond it. Surfaces lose precision further out. */
    private static final double FURTHEST = 200;

    private static final int LEAST_TICKS = 3;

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
        if (high <= low && Double.isNaN(axis.low())) {
            low = isLog ? high / 10 : high - 1;
        }
        return new Ruler(axis, low, high > low ? high : isLog ? 10 * low : low + 1, 0, 1);
    }

    Ruler between(double from, double to) {
        return new Ruler(axis, low, high, from, to);
    }

    /** The position of a value, even beyond the ends. An infinite one, or 0 on a log scale, stands at the nearer end. */
    public double at(double value) {
        double share =
                isOnScale(value) ? (spaced(value) - spaced(low)) / (spaced(high) - spaced(low)) : value > 0 ? 1 : 0;
        return Double.isNaN(value) ? value : start + (end - start) * Math.max(-FURTHEST, Math.min(FURTHEST, share));
    }

    /** As {@link #at}, but a value out of range stands at the nearer end. */
    public double clamped(double value) {
        return at(Math.max(low, Math.min(high, value)));
    }

    /** Whether the value's position lies between the ends. */
    public boolean shows(double value) {
        return !isOnScale(value) || (value >= low && value <= high);
    }

    double valueAt(double position) {
        double value = spaced(low) + (position - start) / (end - start) * (spaced(high) - spaced(low));
        return axis.kind() == Axis.Kind.LOG ? Math.pow(10, value) : value;
    }

    /** The edits with the range between two positions, unless that is absurdly narrow or wide. */
    AxisEdits showing(double from, double to, AxisEdits edits) {
        double least = valueAt(from);
        double most = valueAt(to);
        double span = most - least;
        if (axis.isNamed()
                || (from == start && to == end)
                || !(span > 1e-6 * Math.abs(most) && span > 1e-12 && span < 1e12 && isOnScale(least))) {
            return edits;
        }
        // As few digits as leave each end within a pixel of its place, since the user reads them in a form.
        return edits.between(rounded(least, valueAt(from + 1) - least), rounded(most, valueAt(to + 1) - most));
    }

    /**
     * Round values that stand about this far apart, or closer if there would be too few to read the scale by.
     *
     * @param needed the least distance at which the labels of some ticks do not touch
     */
    List<Tick> ticks(double spacing, ToDoubleFunction<List<Tick>> needed) {
        List<Tick> best = ticks(spacing);
        for (double closer = spacing; best.size() < LEAST_TICKS && closer > 8; closer *= 0.8) {
            List<Tick> finer = ticks(closer);
            List<Tick> fitting = apart(finer, needed.applyAsDouble(finer));
            // A series with gaps looks odd, and is taken only where a lone tick would give no scale at all.
            if (fitting.size() > best.size() && (fitting.size() == finer.size() || best.size() < 2)) {
                best = fitting;
            }
        }
        return best;
    }

    private List<Tick> apart(List<Tick> ticks, double gap) {
        List<Tick> kept = new ArrayList<>();
        for (Tick tick : ticks) {
            if (kept.isEmpty()
                    || Math.abs(at(tick.value()) - at(kept.get(kept.size() - 1).value())) >= gap) {
                kept.add(tick);
            }
        }
        return kept;
    }

    private static double rounded(double value, double error) {
        int decimals = (int) Math.ceil(-Math.log10(Math.max(Math.abs(error), Double.MIN_NORMAL)));
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
    }

    private boolean isOnScale(double value) {
        return Double.isFinite(value) && (value > 0 || axis.kind() != Axis.Kind.LOG);
    }

    private List<Tick> ticks(double spacing) {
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
        } else if (decades * 2 <= most + 1) {
            factors = new int[] {1, 3};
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
