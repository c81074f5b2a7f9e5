package likeness.learn;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import likeness.ga.Mutation;
import likeness.ga.Plan;
import likeness.ga.WeightVariation;
import likeness.text.EnumNames;
import likeness.work.InputException;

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

    public double share(Setting setting) {
        return Double.parseDouble(text(setting));
    }

    public <E extends Enum<E>> E choice(Setting setting, Class<E> type) {
        return EnumNames.parse(type, text(setting));
    }

    /** The genetic algorithm's plan for chromosomes of this many genes. */
    public Plan plan(int genes) {
        int population = isAuto(Setting.POPULATION)
                ? Math.max(Plan.SMALLEST_POPULATION, 2 * genes)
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
                choice(Setting.SELECTION, SelectionMethod.class).create(this),
                population,
                (int) whole(Setting.GENERATIONS),
                isAuto(Setting.EVALUATIONS) ? Long.MAX_VALUE : whole(Setting.EVALUATIONS),
                (int) whole(Setting.ELITE),
                whole(Setting.SEED));
    }

    /** Crossover and mutation for weights that stay between the bounds. */
    public WeightVariation weightVariation(double low, double high) {
        return new WeightVariation(
                share(Setting.CROSSOVER_ALPHA),
                choice(Setting.MUTATION, Mutation.class),
                share(Setting.MUTATION_CHANCE),
                share(Setting.MUTATION_RATE),
                low,
                high);
    }
}
