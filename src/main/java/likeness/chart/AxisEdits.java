package likeness.chart;

import java.util.Optional;
import java.util.OptionalDouble;

/** What the user has set on one axis of numbers. Whatever is empty stays as the figure has it. */
public record AxisEdits(Optional<String> label, OptionalDouble low, OptionalDouble high, Optional<Boolean> log) {
    public static final AxisEdits NONE =
            new AxisEdits(Optional.empty(), OptionalDouble.empty(), OptionalDouble.empty(), Optional.empty());

    public AxisEdits between(double from, double to) {
        return new AxisEdits(label, OptionalDouble.of(from), OptionalDouble.of(to), log);
    }

    public boolean hasRange() {
        return low.isPresent() || high.isPresent();
    }

    AxisEdits withoutRange() {
        return new AxisEdits(label, OptionalDouble.empty(), OptionalDouble.empty(), log);
    }
}
