package likeness.lab.sweep;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import likeness.ga.Goal;
import org.jspecify.annotations.Nullable;

/** What runs are compared by. Test figures are not here: they are shown beside a ranking and never decide it. */
public enum Measure {
    HELD_BACK_F1(Criterion.F1),
    HELD_BACK_AUC(Criterion.AUC),
    HELD_BACK_ACCURACY(Criterion.ACCURACY),
    HELD_BACK_AVERAGE_PRECISION(Criterion.AVERAGE_PRECISION),
    HELD_BACK_B_CUBED_F1(Criterion.B_CUBED_F1),
    HELD_BACK_ADJUSTED_RAND(Criterion.ADJUSTED_RAND),
    LOSS("final loss"),
    GENERATIONS("generations to the level"),
    EVALUATIONS("evaluations to the level");

    private final String phrase;
    private final @Nullable Criterion criterion;

    Measure(Criterion criterion) {
        this.phrase = "held-back " + criterion.phrase();
        this.criterion = criterion;
    }

    Measure(String phrase) {
        this.phrase = phrase;
        this.criterion = null;
    }

    /** The measure that runs are ranked by unless the user names another. */
    public static Measure usualFor(List<SweepResult> results) {
        return results.stream().flatMap(result -> result.runs().stream()).anyMatch(run -> run.heldBack() != null)
                ? HELD_BACK_F1
                : LOSS;
    }

    /** Its name inside a sentence. */
    public String phrase(Goal goal) {
        return this == LOSS && goal == Goal.MOST_STRENGTH ? "final strength" : phrase;
    }

    public String title(Goal goal) {
        return Character.toUpperCase(phrase(goal).charAt(0)) + phrase(goal).substring(1);
    }

    /** What is measured on held-back entities; empty for a measure of training. */
    public Optional<Criterion> criterion() {
        return Optional.ofNullable(criterion);
    }

    public boolean isHeldBack() {
        return criterion != null;
    }

    public boolean needsLevel() {
        return this == GENERATIONS || this == EVALUATIONS;
    }

    public boolean isBetterLow(Goal goal) {
        return needsLevel() || (this == LOSS && goal == Goal.LEAST_LOSS);
    }

    /** The run's figure: infinite if it never reached the level, and NaN if it has none. */
    double of(SweepRun run, double level) {
        if (criterion != null) {
            return criterion.of(run.heldBack());
        }
        if (this == LOSS) {
            return run.curve().last();
        }
        return run.curve().generationAt(level).stream()
                .mapToDouble(
                        at -> this == GENERATIONS ? at : (double) run.curve().evaluations()[at - 1])
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** A figure as tables and sentences show it. */
    public String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "" : "never";
        }
        if (criterion != null) {
            return criterion.format(value);
        }
        return String.format(Locale.ROOT, this == LOSS ? "%.4g" : value % 1 == 0 ? "%,.0f" : "%,.1f", value);
    }
}
