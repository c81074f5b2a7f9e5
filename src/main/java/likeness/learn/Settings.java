package likeness.learn;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import likeness.ga.Plan;
import likeness.score.cosine.Fitness;
import likeness.text.EnumNames;
import likeness.work.InputException;
import likeness.work.Plugins;

/**
 * A value for every {@link Setting}: the one chosen, or else the default for the kind of model.
 *
 * @param chosen only what the user set, in standard spelling
 */
public record Settings(Map<Setting, String> chosen) {
    public static final int MAX_GENERATIONS = 100_000;
    public static final long MAX_POPULATION_GENES = 20_000_000;

    public Settings {
        Map<Setting, String> checked = new EnumMap<>(Setting.class);
        chosen.forEach((setting, text) -> checked.put(setting, setting.parse(text)));
        chosen = Collections.unmodifiableMap(checked);
    }

    public static Settings defaults() {
        return new Settings(Map.of());
    }

    public static Settings of(ModelKind kind) {
        return defaults().with(Setting.KIND, EnumNames.of(kind));
    }

    public Settings with(Setting setting, String text) {
        Map<Setting, String> changed = new HashMap<>(chosen);
        changed.put(setting, text);
        return new Settings(changed);
    }

    public ModelKind kind() {
        return EnumNames.parse(
                ModelKind.class, chosen.getOrDefault(Setting.KIND, Setting.KIND.defaultFor(ModelKind.EVIDENCE)));
    }

    public String text(Setting setting) {
        String text = chosen.get(setting);
        if (text != null) {
            return text;
        }
        // A budget alone decides the length of a run.
        boolean runsOnBudget = setting == Setting.GENERATIONS && !isAuto(Setting.EVALUATIONS);
        return runsOnBudget ? Integer.toString(MAX_GENERATIONS) : setting.defaultFor(kind());
    }

    public boolean isAuto(Setting setting) {
        return text(setting).equals(Domain.AUTO);
    }

    public boolean isOn(Setting setting) {
        return text(setting).equals("on");
    }

    public long whole(Setting setting) {
        return Long.parseLong(text(setting));
    }

    public double decimal(Setting setting) {
        return Double.parseDouble(text(setting));
    }

    public <E extends Enum<E>> E choice(Setting setting, Class<E> type) {
        return EnumNames.parse(type, isPlugin(setting) ? EnumNames.of(SelectionMethod.PLUGIN) : text(setting));
    }

    boolean isPlugin(Setting setting) {
        return text(setting).startsWith(Plugins.PREFIX);
    }

    /** Rules are always bred by the genetic algorithm. */
    public OptimiserKind optimiser() {
        return kind() == ModelKind.RULES ? OptimiserKind.GA : choice(Setting.OPTIMISER, OptimiserKind.class);
    }

    boolean isTextbook() {
        return kind() == ModelKind.RULES && choice(Setting.RULE_LEARNER, RuleMethod.class) == RuleMethod.TEXTBOOK;
    }

    /** What a run's best and mean measure. Two runs on the same entities can be compared by them only if this is equal. */
    public Objective objective() {
        return switch (kind()) {
            case COSINE ->
                switch (choice(Setting.FITNESS, Fitness.class)) {
                    case LOG_LOSS -> Objective.LOG_LOSS;
                    case BALANCED_LOG_LOSS -> Objective.BALANCED_LOG_LOSS;
                    case F1 -> Objective.F1;
                    case AVERAGE_PRECISION -> Objective.AVERAGE_PRECISION;
                };
            case EVIDENCE -> Objective.PENALISED_LOG_LOSS;
            case RULES -> isTextbook() ? Objective.RULE_STRENGTH : Objective.LIST_STRENGTH;
        };
    }

    /** A sentence for each setting that was moved from its default to no effect. */
    public List<String> idleChoices() {
        return chosen.keySet().stream()
                .filter(setting -> !setting.bearsOn(this) && !text(setting).equals(setting.defaultFor(kind())))
                .map(setting -> setting.flag() + " changes nothing unless "
                        + (setting.appliesTo(kind()) ? setting.condition() : setting.kindCondition()) + ".")
                .toList();
    }

    /** The same model, fitness and effort, with every generation drawn at random. */
    public Settings asRandomSearch() {
        return with(Setting.OPTIMISER, EnumNames.of(OptimiserKind.GA))
                .with(Setting.SELECTION, EnumNames.of(SelectionMethod.RANDOM))
                .with(Setting.ELITE, "0")
                .with(Setting.REFINE, "off");
    }

    /** The plan of a run for chromosomes of this many genes. */
    public Plan plan(int genes) {
        int population = isAuto(Setting.POPULATION)
                ? Math.max(Plan.SMALLEST_POPULATION, optimiser().usualPopulation(genes))
                : (int) whole(Setting.POPULATION);
        if ((long) population * genes > MAX_POPULATION_GENES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "A population of %,d with %,d genes each is past the limit of %,d genes. Choose a smaller one.",
                    population,
                    genes,
                    MAX_POPULATION_GENES));
        }
        return new Plan(
                population,
                (int) whole(Setting.GENERATIONS),
                isAuto(Setting.EVALUATIONS) ? Long.MAX_VALUE : whole(Setting.EVALUATIONS),
                whole(Setting.SEED));
    }
}
