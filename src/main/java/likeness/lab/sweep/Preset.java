package likeness.lab.sweep;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** The comparison that a plan makes, if it is one of these. Its other settings may differ from the paper's. */
    public static Optional<Preset> of(SweepPlan plan) {
        Settings base = plan.base();
        boolean isPapersMethod = base.kind() == ModelKind.COSINE
                && base.objective().equals(Settings.of(ModelKind.COSINE).objective());
        return Arrays.stream(values())
                .filter(preset -> isPapersMethod && preset.plan().axes().equals(plan.axes()))
                .filter(preset ->
                        preset == BOTH_FIGURES || preset.mutationChances.contains(base.text(Setting.MUTATION_CHANCE)))
                .findFirst();
    }

    /** The title of its figure. */
    public String heading() {
        return this == BOTH_FIGURES ? "Paper's figures 1 and 2" : title;
    }

    /** The settings that the paper states, and any other in which the plan departs from it. */
    public String settingsOf(SweepPlan plan) {
        Settings paper = plan().base();
        Settings used = plan.base();
        Stream<String> stated = Stream.of(
                "Cosine model",
                "Mc " + String.join(" and ", mutationChances),
                "Mr " + used.text(Setting.MUTATION_RATE),
                "population " + (used.isAuto(Setting.POPULATION) ? "2N" : used.text(Setting.POPULATION)),
                "tournament size " + used.text(Setting.TOURNAMENT_SIZE));
        Set<Setting> named = EnumSet.of(
                Setting.SELECTION,
                Setting.MUTATION_CHANCE,
                Setting.MUTATION_RATE,
                Setting.POPULATION,
                Setting.TOURNAMENT_SIZE);
        Stream<String> departures = Arrays.stream(Setting.values())
                .filter(setting ->
                        !named.contains(setting) && !used.text(setting).equals(paper.text(setting)))
                .map(setting -> setting.title().toLowerCase(Locale.ROOT) + " " + used.text(setting));
        return Stream.concat(stated, departures).collect(Collectors.joining(", "));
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
