package likeness.learn;

import likeness.ga.BestTogether;
import likeness.ga.Brkga;
import likeness.ga.CmaEs;
import likeness.ga.Crossover;
import likeness.ga.DifferentialEvolution;
import likeness.ga.Evolution;
import likeness.ga.GeneticAlgorithm;
import likeness.ga.LinearRanking;
import likeness.ga.Mutation;
import likeness.ga.Mutator;
import likeness.ga.NoSelection;
import likeness.ga.Optimiser;
import likeness.ga.Plan;
import likeness.ga.Problem;
import likeness.ga.Refinement;
import likeness.ga.Scaling;
import likeness.ga.Selection;
import likeness.ga.Tournament;
import likeness.ga.UniversalSampling;
import likeness.ga.WeightVariation;
import likeness.ga.Weights;
import likeness.ga.Wheel;
import likeness.learn.rules.RuleBreeding;
import likeness.learn.rules.RuleEvolution;
import likeness.learn.rules.RuleOptions;
import likeness.learn.rules.Samples;
import likeness.learn.rules.TextbookRules;
import likeness.work.Plugins;
import likeness.work.Work;

/** Builds the optimiser that the settings describe. */
public record Optimisers(Settings settings, Plugins plugins) {
    /** A run for weights that stay between the bounds. */
    Evolution<Weights> ofWeights(
            Problem<Weights> problem, Refinement<Weights> refinement, int genes, double low, double high) {
        Plan plan = settings.plan(genes);
        Optimiser<Weights> optimiser =
                switch (settings.optimiser()) {
                    case GA ->
                        new GeneticAlgorithm<>(
                                problem, selection(), weightVariation(low, high), plan.population(), (int)
                                        settings.whole(Setting.ELITE));
                    case BRKGA ->
                        new Brkga(
                                problem,
                                plan.population(),
                                settings.decimal(Setting.BRKGA_ELITE),
                                settings.decimal(Setting.BRKGA_MUTANTS),
                                settings.decimal(Setting.BRKGA_BIAS));
                    case DE ->
                        new DifferentialEvolution(
                                settings.decimal(Setting.DE_WEIGHT), settings.decimal(Setting.DE_CROSSOVER), low, high);
                    case CMA_ES -> new CmaEs(genes, plan.population(), low, high);
                };
        return new Evolution<>(
                problem, optimiser, settings.isOn(Setting.REFINE) ? refinement : Refinement.none(), plan);
    }

    /** A run for rules, whose list holds at most {@code usualMostRules} unless the settings say otherwise. */
    RuleBreeding ofRules(Samples samples, int usualMostRules, Work work) {
        RuleOptions options = new RuleOptions(
                selection(),
                (int) settings.whole(Setting.ELITE),
                settings.decimal(Setting.CROSSOVER_ALPHA),
                settings.decimal(Setting.MUTATION_CHANCE),
                settings.isOn(Setting.REFINE),
                settings.isAuto(Setting.MAX_RULES) ? usualMostRules : (int) settings.whole(Setting.MAX_RULES));
        Plan plan = settings.plan(samples.attributes());
        return switch (settings.choice(Setting.RULE_LEARNER, RuleMethod.class)) {
            case COVERING -> new RuleEvolution(samples, plan, options, work);
            case TEXTBOOK -> new TextbookRules(samples, plan, options, work);
        };
    }

    public Selection selection() {
        Scaling scaling = settings.choice(Setting.WHEEL_SCALING, Scaling.class);
        return switch (settings.choice(Setting.SELECTION, SelectionMethod.class)) {
            case BEST_TOGETHER -> new BestTogether();
            case WHEEL -> new Wheel(scaling);
            case TOURNAMENT -> new Tournament((int) settings.whole(Setting.TOURNAMENT_SIZE));
            case RANDOM -> new NoSelection();
            case RANK -> new LinearRanking(settings.decimal(Setting.RANK_PRESSURE));
            case SUS -> new UniversalSampling(scaling);
            case PLUGIN -> PluginOperators.selection(settings.text(Setting.SELECTION), plugins);
        };
    }

    /** Crossover and mutation for weights that stay between the bounds. */
    public WeightVariation weightVariation(double low, double high) {
        double alpha = settings.decimal(Setting.CROSSOVER_ALPHA);
        Mutator mutation = settings.isPlugin(Setting.MUTATION)
                ? PluginOperators.mutation(settings.text(Setting.MUTATION), plugins)
                : settings.choice(Setting.MUTATION, Mutation.class);
        // Only the arithmetic and the uniform crossover favour a parent by alpha.
        boolean isEven = settings.isPlugin(Setting.CROSSOVER)
                || settings.choice(Setting.CROSSOVER, CrossoverMethod.class) == CrossoverMethod.BLEND;
        return new WeightVariation(
                crossover(alpha),
                isEven ? 0.5 : alpha,
                mutation,
                settings.decimal(Setting.MUTATION_CHANCE),
                settings.decimal(Setting.MUTATION_RATE),
                low,
                high);
    }

    private Crossover crossover(double alpha) {
        if (settings.isPlugin(Setting.CROSSOVER)) {
            return PluginOperators.crossover(settings.text(Setting.CROSSOVER), alpha, plugins);
        }
        return switch (settings.choice(Setting.CROSSOVER, CrossoverMethod.class)) {
            case ARITHMETIC -> Crossover.arithmetic(alpha);
            case UNIFORM -> Crossover.uniform(alpha);
            case BLEND -> Crossover.blend(alpha);
        };
    }
}
