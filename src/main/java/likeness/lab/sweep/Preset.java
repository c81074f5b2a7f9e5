package likeness.lab.sweep;

import java.util.List;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;

/** The paper's comparisons of its selection methods, over 30 seeds where it made one run. */
public enum Preset {
    FIGURE_1("Paper's figure 1 (Mc 0.75)", List.of("0.75")),
    FIGURE_2("Paper's figure 2 (Mc 0.1)", List.of("0.1")),
    BOTH_FIGURES("Both figures", List.of("0.75", "0.1"));

    /** What the paper compares its methods by. */
    public static final Measure MEASURE = Measure.GENERATIONS;

    private static final int SEEDS = 30;

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> mutationChances;

    Preset(String title, List<String> mutationChances) {
        this.title = title;
        this.mutationChances = mutationChances;
    }

    public String title() {
        return title;
    }

    public SweepPlan plan() {
        SweepAxis methods = SweepAxis.parse(Setting.SELECTION, "best-together, wheel, tournament");
        Settings paper = Settings.of(ModelKind.COSINE);
        return mutationChances.size() == 1
                ? new SweepPlan(
                        paper.with(Setting.MUTATION_CHANCE, mutationChances.get(0)),
                        List.of(methods),
                        SEEDS,
                        true,
                        true)
                : new SweepPlan(
                        paper,
                        List.of(methods, new SweepAxis(Setting.MUTATION_CHANCE, mutationChances)),
                        SEEDS,
                        true,
                        true);
    }
}
