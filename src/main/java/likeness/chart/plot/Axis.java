package likeness.chart.plot;

import java.util.List;
import java.util.Optional;
import likeness.chart.AxisEdits;
import likeness.chart.Editable;

/**
 * One direction of a {@link Plot}.
 *
 * @param low NaN to fit the data, as is {@code high}
 * @param categories the names at 0, 1, 2 and so on, for an axis of that kind
 */
public record Axis(String label, Kind kind, double low, double high, List<String> categories) {
    /** How values are spaced and marked. */
    public enum Kind {
        LINEAR,
        WHOLE,
        LOG,
        CATEGORIES
    }

    public static Axis linear(String label) {
        return of(label, Kind.LINEAR);
    }

    /** An axis with ticks at whole numbers only. */
    public static Axis whole(String label) {
        return of(label, Kind.WHOLE);
    }

    /** A logarithmic axis. Values of 0 or less are drawn at its lower end. */
    public static Axis log(String label) {
        return of(label, Kind.LOG);
    }

    /** An axis from 0 to 1. */
    public static Axis share(String label) {
        return linear(label).from(0).to(1);
    }

    public static Axis categories(String label, List<String> names) {
        return new Axis(label, Kind.CATEGORIES, -0.5, Math.max(1, names.size()) - 0.5, List.copyOf(names));
    }

    public Axis from(double value) {
        return new Axis(label, kind, value, high, categories);
    }

    Axis to(double value) {
        return new Axis(label, kind, low, value, categories);
    }

    public Axis labelled(String text) {
        return new Axis(text, kind, low, high, categories);
    }

    /** What the user can set on the axis: nothing, if it has names for values. */
    public Optional<Editable.Scale> editable() {
        return isNamed() ? Optional.empty() : Optional.of(new Editable.Scale(label, kind == Kind.LOG, true));
    }

    /** The axis as the user has set it. On a log scale, an end at 0 or under gives way to the data. */
    public Axis edited(AxisEdits edits) {
        if (isNamed()) {
            return this;
        }
        boolean isLog = edits.log().orElse(kind == Kind.LOG);
        double from = edits.low().orElse(low >= edits.high().orElse(Double.NaN) ? Double.NaN : low);
        double to = edits.high().orElse(high <= from ? Double.NaN : high);
        return new Axis(
                edits.label().orElse(label),
                isLog ? Kind.LOG : kind == Kind.LOG ? Kind.LINEAR : kind,
                isLog && from <= 0 ? Double.NaN : from,
                isLog && to <= 0 ? Double.NaN : to,
                categories);
    }

    boolean isNamed() {
        return kind == Kind.CATEGORIES;
    }

    private static Axis of(String label, Kind kind) {
        return new Axis(label, kind, Double.NaN, Double.NaN, List.of());
    }
}
