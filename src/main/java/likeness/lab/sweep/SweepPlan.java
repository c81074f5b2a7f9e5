package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.ga.Plan;
import likeness.learn.Domain;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.EnumNames;
import likeness.work.InputException;

/**
 * What a sweep runs: every combination of the axes' values, each with the same seeds, so that runs pair up.
 *
 * @param base the settings that are not varied; its seed is the first of the seeds
 * @param baselines whether random search and equal weights run too
 * @param holdsBack whether each run is repeated without a fold of the training entities, and scored on those
 */
public record SweepPlan(
        Settings base, List<SweepAxis> axes, int seeds, boolean baselines, boolean holdsBack, Validation validation) {
    public static final int USUAL_SEEDS = 20;
    public static final int MAX_RUNS = 20_000;
    public static final long MAX_GENERATIONS = 10_000_000;

    /** The settings that decide how many evaluations a run makes. */
    private static final Set<Setting> EFFORT = Set.of(Setting.POPULATION, Setting.GENERATIONS, Setting.EVALUATIONS);

    private static final Set<Setting> GOVERNING = Set.of(
            Setting.KIND,
            Setting.EVALUATIONS,
            Setting.OPTIMISER,
            Setting.SELECTION,
            Setting.RULE_LEARNER,
            Setting.FITNESS);

    public SweepPlan {
        axes = List.copyOf(axes);
        validation = Objects.requireNonNullElse(validation, Validation.FORMAT_ONE);
        if (!holdsBack && !validation.labels().isEmpty()) {
            throw new InputException(
                    "A learning curve is measured on held-back entities. Hold some back, or give no numbers of labels.");
        }
        if (seeds < 1 || base.whole(Setting.SEED) > Long.MAX_VALUE - seeds) {
            throw new InputException("A sweep needs at least 1 seed, and room for them all after the first.");
        }
        runs(axes, seeds);

        List<Variant> variants = varied(base, axes);
        requireEffects(base, axes);
        if (seeds * variants.stream().mapToLong(SweepPlan::mostGenerations).sum() > MAX_GENERATIONS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "This sweep's runs could have more than %,d generations in all, which is the limit."
                            + " Use fewer or shorter runs.",
                    MAX_GENERATIONS));
        }
    }

    /** With the usual folds, and no learning curve. */
    public SweepPlan(Settings base, List<SweepAxis> axes, int seeds, boolean baselines, boolean holdsBack) {
        this(base, axes, seeds, baselines, holdsBack, Validation.USUAL);
    }

    long seed(int index) {
        return base.whole(Setting.SEED) + index;
    }

    /** The combinations, the last axis changing fastest, and then the baselines. */
    List<Variant> variants() {
        List<Variant> variants = new ArrayList<>(varied(base, axes));
        if (baselines) {
            Collection<Settings> ofEachObjective = variants.stream()
                    .map(Variant::settings)
                    .collect(Collectors.toMap(
                            Settings::objective, Function.identity(), (first, later) -> first, LinkedHashMap::new))
                    .values();
            List<ModelKind> kinds =
                    ofEachObjective.stream().map(Settings::kind).distinct().toList();
            for (Settings searched : ofEachObjective) {
                String which = kinds.size() == ofEachObjective.size()
                        ? EnumNames.of(searched.kind())
                        : searched.objective().title();
                String name = "Random search" + (ofEachObjective.size() > 1 ? " (" + which + ")" : "");
                variants.add(new Variant(name, Variant.Purpose.RANDOM_SEARCH, List.of(), randomSearch(searched)));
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
        requireVariedOnce(axes);
        double runs = axes.stream().mapToDouble(axis -> axis.values().size()).reduce(seeds, (a, b) -> a * b);
        if (runs > MAX_RUNS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "This sweep has %,.0f runs, past the limit of %,d. Use fewer values or seeds.",
                    runs,
                    MAX_RUNS));
        }
        return (int) runs;
    }

    public static void requireVariedOnce(List<SweepAxis> axes) {
        Set<Setting> varied = EnumSet.noneOf(Setting.class);
        for (SweepAxis axis : axes) {
            if (!varied.add(axis.setting())) {
                throw new InputException(axis.setting().flag() + " is varied twice. Give its values in one list.");
            }
        }
    }

    /** Random search gets the largest population, length and budget that any combination has. */
    private Settings randomSearch(Settings searched) {
        Settings settings = base.with(Setting.KIND, searched.text(Setting.KIND));
        for (SweepAxis axis : axes) {
            if (axis.setting() == Setting.FITNESS || axis.setting() == Setting.RULE_LEARNER) {
                settings = settings.with(axis.setting(), searched.text(axis.setting()));
            }
        }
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
        return settings.asRandomSearch();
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

    /** Refuses to vary a setting that none of the combinations heeds. */
    public static void requireEffects(Settings base, List<SweepAxis> axes) {
        List<Settings> regimes = regimes(base, axes);
        axes.forEach(axis -> requireEffect(axis.setting(), regimes));
    }

    /** The combinations of just those axes that decide other settings' defaults, or whether they count. */
    static List<Settings> regimes(Settings base, List<SweepAxis> axes) {
        return varied(
                        base,
                        axes.stream()
                                .filter(axis -> GOVERNING.contains(axis.setting()))
                                .toList())
                .stream()
                .map(Variant::settings)
                .toList();
    }

    private static void requireEffect(Setting setting, List<Settings> regimes) {
        if (regimes.stream().map(Settings::kind).noneMatch(setting::appliesTo)) {
            throw new InputException(setting.flag() + " changes nothing in the "
                    + EnumNames.of(regimes.get(0).kind()) + " model. Vary another setting.");
        }
        if (regimes.stream().noneMatch(setting::bearsOn)) {
            throw new InputException(setting.flag() + " changes nothing unless " + setting.condition() + ".");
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
