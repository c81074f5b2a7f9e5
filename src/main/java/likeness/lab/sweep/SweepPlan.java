package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import likeness.ga.Plan;
import likeness.learn.Domain;
import likeness.learn.ModelKind;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.EnumNames;
import likeness.work.InputException;

/**
 * What a sweep runs: every combination of the axes' values, each with the same seeds, so that runs pair up.
 *
 * @param base the settings that are not varied; its seed is the first of the seeds
 * @param baselines whether random search and equal weights run too
 * @param holdsBack whether each run is repeated without a third of the training entities, and scored on those
 */
public record SweepPlan(Settings base, List<SweepAxis> axes, int seeds, boolean baselines, boolean holdsBack) {
    public static final int USUAL_SEEDS = 20;
    public static final int MAX_RUNS = 20_000;
    public static final long MAX_GENERATIONS = 10_000_000;

    /** The settings that decide how many evaluations a run makes. */
    private static final Set<Setting> EFFORT = Set.of(Setting.POPULATION, Setting.GENERATIONS, Setting.EVALUATIONS);

    public SweepPlan {
        axes = List.copyOf(axes);
        if (seeds < 1 || base.whole(Setting.SEED) > Long.MAX_VALUE - seeds) {
            throw new InputException("A sweep needs at least 1 seed, and room for them all after the first.");
        }
        runs(axes, seeds);

        List<Variant> variants = varied(base, axes);
        axes.forEach(axis -> requireEffect(axis.setting(), variants));
        if (seeds * variants.stream().mapToLong(SweepPlan::mostGenerations).sum() > MAX_GENERATIONS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "This sweep's runs could have more than %,d generations in all, which is the limit."
                            + " Use fewer or shorter runs.",
                    MAX_GENERATIONS));
        }
    }

    long seed(int index) {
        return base.whole(Setting.SEED) + index;
    }

    /** The combinations, the last axis changing fastest, and then the baselines. */
    List<Variant> variants() {
        List<Variant> variants = new ArrayList<>(varied(base, axes));
        if (baselines) {
            List<ModelKind> kinds = variants.stream()
                    .map(variant -> variant.settings().kind())
                    .distinct()
                    .toList();
            for (ModelKind kind : kinds) {
                String name = "Random search" + (kinds.size() > 1 ? " (" + EnumNames.of(kind) + ")" : "");
                variants.add(new Variant(name, Variant.Purpose.RANDOM_SEARCH, List.of(), randomSearch(kind)));
            }
            Settings cosine = base.with(Setting.KIND, EnumNames.of(ModelKind.COSINE));
            String name = kinds.equals(List.of(ModelKind.COSINE)) ? "Equal weights" : "Equal weights (cosine)";
            variants.add(new Variant(name, Variant.Purpose.EQUAL_WEIGHTS, List.of(), cosine));
        }
        return variants;
    }

    /** How many runs there are, not counting the baselines'. */
    public int runs() {
        return runs(axes, seeds);
    }

    /** How many runs these axes make. Refuses too many, and a setting that is varied twice. */
    public static int runs(List<SweepAxis> axes, int seeds) {
        Set<Setting> varied = EnumSet.noneOf(Setting.class);
        double runs = seeds;
        for (SweepAxis axis : axes) {
            if (!varied.add(axis.setting())) {
                throw new InputException(axis.setting().flag() + " is varied twice. Give its values in one list.");
            }
            runs *= axis.values().size();
        }
        if (runs > MAX_RUNS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "This sweep has %,.0f runs, past the limit of %,d. Use fewer values or seeds.",
                    runs,
                    MAX_RUNS));
        }
        return (int) runs;
    }

    /** Random search gets the largest population, length and budget that any combination has. */
    private Settings randomSearch(ModelKind kind) {
        Settings settings = base.with(Setting.KIND, EnumNames.of(kind))
                .with(Setting.SELECTION, EnumNames.of(SelectionMethod.RANDOM))
                .with(Setting.ELITE, "0")
                .with(Setting.REFINE, "off");
        for (SweepAxis axis : axes) {
            if (EFFORT.contains(axis.setting())) {
                settings = settings.with(
                        axis.setting(),
                        Collections.max(
                                axis.values(),
                                Comparator.comparingLong(
                                        value -> value.equals(Domain.AUTO) ? 0 : Long.parseLong(value))));
            }
        }
        return settings;
    }

    private static List<Variant> varied(Settings base, List<SweepAxis> axes) {
        List<List<String>> combinations = List.of(List.of());
        for (SweepAxis axis : axes) {
            combinations = combinations.stream()
                    .flatMap(earlier -> axis.values().stream()
                            .map(value -> Stream.concat(earlier.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return combinations.stream()
                .map(values -> Variant.of(base, axes, values))
                .toList();
    }

    private static void requireEffect(Setting setting, List<Variant> variants) {
        if (variants.stream()
                .noneMatch(variant -> setting.appliesTo(variant.settings().kind()))) {
            throw new InputException(setting.flag() + " changes nothing in the "
                    + EnumNames.of(variants.get(0).settings().kind()) + " model. Vary another setting.");
        }
        if (setting == Setting.TOURNAMENT_SIZE
                && variants.stream()
                        .map(variant -> variant.settings().choice(Setting.SELECTION, SelectionMethod.class))
                        .noneMatch(SelectionMethod.TOURNAMENT::equals)) {
            throw new InputException("tournament-size changes nothing unless selection is tournament.");
        }
    }

    private static long mostGenerations(Variant variant) {
        Settings settings = variant.settings();
        long generations = settings.whole(Setting.GENERATIONS);
        if (settings.isAuto(Setting.EVALUATIONS)) {
            return generations;
        }
        long population =
                settings.isAuto(Setting.POPULATION) ? Plan.SMALLEST_POPULATION : settings.whole(Setting.POPULATION);
        return Math.min(generations, settings.whole(Setting.EVALUATIONS) / population);
    }
}
