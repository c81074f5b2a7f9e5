package likeness.chart.figures;

import java.util.List;
import java.util.function.ToDoubleFunction;
import likeness.chart.draw.Ink;
import likeness.ga.Generation;
import likeness.learn.OptimiserKind;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Training;

/**
 * One run's history.
 *
 * @param detail what the legend adds to the name where there is room; may be empty
 * @param dataHash tells apart the sets that runs were trained on
 */
public record RunCurve(
        String name, String detail, Settings settings, String dataHash, double lossFloor, List<Generation> history) {
    /** The run as it stands. Call this on the thread that steps it. */
    public static RunCurve of(String name, Training training) {
        return new RunCurve(
                name,
                "",
                training.settings(),
                training.provenance().dataHash(),
                training.lossFloor(),
                training.history());
    }

    public RunCurve withDetail(String words) {
        return new RunCurve(name, words, settings, dataHash, lossFloor, history);
    }

    String fullName() {
        return detail.isEmpty() ? name : name + ": " + detail;
    }

    boolean has(ToDoubleFunction<Generation> measure) {
        return history.stream().mapToDouble(measure).anyMatch(value -> !Double.isNaN(value));
    }

    /** Whether the two measure the same thing on the same entities. A change of the truth shows in the floor. */
    public boolean isComparableTo(RunCurve other) {
        double heldBack = settings.decimal(Setting.HELD_BACK_SHARE);
        return settings.objective() == other.settings.objective()
                && dataHash.equals(other.dataHash)
                && lossFloor == other.lossFloor
                && heldBack == other.settings.decimal(Setting.HELD_BACK_SHARE)
                && (heldBack == 0 || settings.whole(Setting.SEED) == other.settings.whole(Setting.SEED));
    }

    /** A selection method has one colour in every figure. The other optimisers take the last colours. */
    Ink ink() {
        return settings.optimiser() == OptimiserKind.GA
                ? Ink.of(settings.choice(Setting.SELECTION, SelectionMethod.class))
                : Ink.series(-settings.optimiser().ordinal());
    }
}
