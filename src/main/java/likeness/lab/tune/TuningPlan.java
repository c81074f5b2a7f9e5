package likeness.lab.tune;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.lab.sweep.Counts;
import likeness.lab.sweep.Criterion;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.Validation;
import likeness.lab.sweep.Variant;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.work.InputException;

/**
 * What a race chooses among, and what it may spend.
 *
 * @param base the settings to beat, which race too; its seed is the first of the splits' seeds
 * @param axes the values that may be tried, in any combination
 * @param budget the most runs on held-back entities
 */
public record TuningPlan(Settings base, List<SweepAxis> axes, int budget, Measure measure, Validation validation) {
    public static final int USUAL_BUDGET = 200;

    private static final int LEAST_BUDGET = 20;

    public TuningPlan {
        axes = List.copyOf(axes);
        if (axes.isEmpty()) {
            throw new InputException("There is nothing to tune. Vary at least one setting.");
        }
        SweepPlan.requireVariedOnce(axes);
        SweepPlan.requireEffects(base, axes);
        if (!measure.isHeldBack()) {
            throw new InputException(
                    "A race is decided on held-back entities. Compare by a held-back figure, such as held-back-f1.");
        }
        if (base.whole(Setting.SEED) > Long.MAX_VALUE / 2) {
            throw new InputException("A race needs room for more seeds after the first. Give a smaller seed.");
        }
    }

    public static int parseBudget(String text) {
        return Counts.parse("The budget", text, LEAST_BUDGET, SweepPlan.MAX_RUNS);
    }

    /** What is tuned where the user names nothing: the main settings of the optimiser. */
    public static List<SweepAxis> usualAxes(Settings base) {
        return Stream.of(
                        "selection=best-together,wheel,tournament",
                        "mutation-chance=0.1:0.9:0.2",
                        "mutation-rate=0.2:0.8:0.2",
                        "elite=0,1,2",
                        "brkga-elite=0.1:0.25:0.05",
                        "brkga-mutants=0.1:0.3:0.1",
                        "de-weight=0.3:0.9:0.2",
                        "de-crossover=0.1:0.9:0.2")
                .map(SweepAxis::parse)
                .filter(axis -> axis.setting().bearsOn(base))
                .toList();
    }

    Criterion criterion() {
        return measure.criterion().orElseThrow();
    }

    /** The values that the settings to beat have. */
    List<String> startingValues() {
        return axes.stream().map(axis -> base.text(axis.setting())).toList();
    }

    Variant variant(List<String> values) {
        return Variant.of(base, axes, values);
    }

    /** The same for combinations that differ only in settings that they do not heed. */
    List<String> effective(List<String> values) {
        Settings settings = variant(values).settings();
        return IntStream.range(0, axes.size())
                .mapToObj(i -> axes.get(i).setting().bearsOn(settings) ? values.get(i) : "")
                .toList();
    }
}
