package likeness.lab.sweep;

import java.util.Locale;
import likeness.ga.Goal;

/** What runs are compared by. Test figures are not here: they are shown beside a ranking and never decide it. */
public enum Measure {
    HELD_BACK_F1("held-back F1"),
    HELD_BACK_AUC("held-back AUC"),
    LOSS("final loss"),
    GENERATIONS("generations to the level"),
    EVALUATIONS("evaluations to the level");

    private final String phrase;

    Measure(String phrase) {
        this.phrase = phrase;
    }

    /** The measure that runs are ranked by unless the user names another. */
    public static Measure usualFor(SweepResult result) {
        return result.runs().stream().anyMatch(run -> run.heldBack() != null) ? HELD_BACK_F1 : LOSS;
    }

    /** Its name inside a sentence. */
    public String phrase(Goal goal) {
        return this == LOSS && goal == Goal.MOST_STRENGTH ? "final strength" : phrase;
    }

    public String title(Goal goal) {
        return Character.toUpperCase(phrase(goal).charAt(0)) + phrase(goal).substring(1);
    }

    public boolean isHeldBack() {
        return this == HELD_BACK_F1 || this == HELD_BACK_AUC;
    }

    public boolean needsLevel() {
        return this == GENERATIONS || this == EVALUATIONS;
    }

    public boolean isBetterLow(Goal goal) {
        return needsLevel() || (this == LOSS && goal == Goal.LEAST_LOSS);
    }

    /** The run's figure: infinite if it never reached the level, and NaN if it has none. */
    double of(SweepRun run, double level) {

        return switch (this) {
            case HELD_BACK_F1 -> Quality.figure(run.heldBack(), Quality::f1);
            case HELD_BACK_AUC -> Quality.figure(run.heldBack(), Quality::auc);
            case LOSS -> run.curve().last();
            case GENERATIONS, EVALUATIONS ->
                run.curve().generationAt(level).stream()
                        .mapToDouble(at ->
                                this == GENERATIONS ? at : (double) run.curve().evaluations()[at - 1])
                        .findFirst()
                        .orElse(Double.POSITIVE_INFINITY);
        };
    }

    /** A figure as tables and sentences show it. */
    public String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "" : "never";
        }
        return switch (this) {
            case HELD_BACK_F1 -> String.format(Locale.ROOT, "%.3f", value);
            case HELD_BACK_AUC -> String.format(Locale.ROOT, "%.4f", value);
            case LOSS -> String.format(Locale.ROOT, "%.4g", value);
            case GENERATIONS, EVALUATIONS -> String.format(Locale.ROOT, value % 1 == 0 ? "%,.0f" : "%,.1f", value);
        };
    }
}
