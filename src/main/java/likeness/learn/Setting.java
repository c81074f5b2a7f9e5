package likeness.learn;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.cluster.Linkage;
import likeness.ga.Mutation;
import likeness.ga.Plan;
import likeness.ga.Scaling;
import likeness.index.LinkType;
import likeness.score.cosine.Fitness;
import likeness.spi.CrossoverOperator;
import likeness.spi.MutationOperator;
import likeness.spi.Operator;
import likeness.spi.SelectionOperator;
import likeness.text.EnumNames;
import likeness.work.InputException;

/** Every setting of a run, declared once. The form, the flags, sweeps and saved files are all made from this list. */
public enum Setting {
    KIND(
            "Model",
            choice(ModelKind.class),
            "evidence",
            "Cosine is the paper's model; evidence copes with typos; rules gives a policy of a few lines."),
    OPTIMISER(
            "Optimiser",
            choice(OptimiserKind.class),
            "ga",
            "What searches for the weights: the paper's genetic algorithm (GA), the biased random-key one (BRKGA), differential evolution (DE) or CMA-ES."),
    SELECTION(
            "Selection",
            operator(SelectionMethod.class, SelectionOperator.class),
            "best-together",
            "How parents are chosen: the best in every pair, in proportion to fitness, the best of a few, by rank, or by"
                    + " stochastic universal sampling (SUS). Random breeds nothing: it is random search."),
    TOURNAMENT_SIZE(
            "Tournament size",
            new Domain.Whole(1, 1000, false),
            "2",
            "How many chromosomes compete to be each parent. More means stronger selection."),
    WHEEL_SCALING(
            "Fitness scaling",
            choice(Scaling.class),
            "none",
            "How fitness becomes a share of the wheel: as it is, counted from the least fit (window), stretched until the best has twice the mean (linear), or counted from two standard deviations below the mean (sigma)."),
    RANK_PRESSURE(
            "Rank pressure",
            new Domain.Decimal(1, 2),
            "1.5",
            "How many times the average chance of being a parent the best has."),
    BRKGA_ELITE(
            "Elite share", new Domain.Share(), "0.2", "BRKGA: the share of the population that passes on unchanged."),
    BRKGA_MUTANTS(
            "Mutant share", new Domain.Share(), "0.15", "BRKGA: the share of the population that is drawn at random."),
    BRKGA_BIAS("Elite bias", new Domain.Share(), "0.7", "BRKGA: the chance that a gene comes from the elite parent."),
    DE_WEIGHT(
            "DE weight",
            new Domain.Decimal(0, 2),
            "0.5",
            "Differential evolution: the factor on the difference of two members (F)."),
    DE_CROSSOVER(
            "DE crossover",
            new Domain.Share(),
            "0.9",
            "Differential evolution: the chance that a gene comes from the mutant (CR)."),
    POPULATION(
            "Population",
            new Domain.Whole(Plan.SMALLEST_POPULATION, 100_000, true),
            Domain.AUTO,
            "Chromosomes in a generation. Auto is twice the number of genes, the paper's 2N; 5N for DE, and 4 + 3 ln N for CMA-ES."),
    GENERATIONS(
            "Generations",
            new Domain.Whole(1, Settings.MAX_GENERATIONS, false),
            "50",
            "How many generations to run; the first is the random start."),
    EVALUATIONS(
            "Evaluation budget",
            new Domain.Whole(Plan.SMALLEST_POPULATION, 1_000_000_000, true),
            Domain.AUTO,
            "Stops before this many evaluations are exceeded. Auto sets no budget."),
    MUTATION(
            "Mutation",
            operator(Mutation.class, MutationOperator.class),
            "multiply",
            "Multiply scales each weight, as in the paper; Gaussian adds noise and can change a sign."),
    MUTATION_CHANCE("Mutation chance", new Domain.Share(), "0.75", "The chance that a child mutates (Mc)."),
    MUTATION_RATE("Mutation rate", new Domain.Share(), "0.8", "How far a mutation can move each weight (Mr)."),
    CROSSOVER(
            "Crossover",
            operator(CrossoverMethod.class, CrossoverOperator.class),
            "arithmetic",
            "Arithmetic averages the parents, as in the paper; uniform takes each weight from one of them; blend draws it from around both."),
    CROSSOVER_ALPHA(
            "Crossover alpha",
            new Domain.Share(),
            "0.5",
            "The first parent's share in a child. For blend, how far a child may lie outside its parents."),
    FITNESS(
            "Fitness",
            choice(Fitness.class),
            "log-loss",
            "What the cosine model's weights are chosen for: the paper's log-loss, one that weighs matches and other pairs alike, the best pair F1, or average precision."),
    ELITE(
            "Elite",
            new Domain.Whole(0, 1000, false),
            "0",
            "How many of the best pass unchanged to the next generation. The paper keeps none."),
    REFINE(
            "Local refinement",
            new Domain.Switch(),
            "off",
            "Each generation's best chromosome is improved by a local search and rejoins the population."),
    CONTEXT(
            "Context genes",
            new Domain.Switch(),
            "on",
            "The evidence model also weighs each pair's rivals and shared neighbours."),
    RULE_LEARNER(
            "Rule learner",
            choice(RuleMethod.class),
            "covering",
            "Covering builds a short, pruned list. Textbook is Kantardzic's learner with nothing added, for comparison."),
    MAX_RULES(
            "Most rules",
            new Domain.Whole(1, 100, true),
            Domain.AUTO,
            "The longest that a list of rules may be. Auto is 10 for profiles and 60 for a table."),
    CLUSTERING(
            "Clustering",
            choice(Linkage.class),
            "components",
            "Components joins clusters on any one link, as in the paper; average weighs all pairs between them."),
    LINKS(
            "Links",
            new Domain.Choice(Stream.concat(Stream.of(Domain.AUTO), EnumNames.all(LinkType.class).stream())
                    .toList()),
            Domain.AUTO,
            "With several sources: match any rows, only across sources, or one to one. Auto learns which."),
    HELD_BACK_SHARE(
            "Held-back share",
            new Domain.Decimal(0, 0.5),
            "0",
            "The share of the training entities that the run does not see. Each generation's best is measured on them."),
    SEED(
            "Seed",
            new Domain.Whole(0, Long.MAX_VALUE, false),
            "1",
            "The same seed, data and settings give the same run.");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Every domain is a record of unchanging values.
    private final Domain domain;

    private final String paperDefault;
    private final String help;

    Setting(String title, Domain domain, String paperDefault, String help) {
        this.title = title;
        this.domain = domain;
        this.paperDefault = paperDefault;
        this.help = help;
    }

    /** The setting whose flag, without its dashes, is the name. */
    public static Setting named(String name) {
        return new Domain.Choice(EnumNames.all(Setting.class))
                .parse(name)
                .map(word -> EnumNames.parse(Setting.class, word))
                .orElseThrow(() -> new InputException("There is no setting \"" + name + "\". The settings are "
                        + String.join(", ", EnumNames.all(Setting.class)) + "."));
    }

    /** The flag without its dashes, which is also the setting's name in files. */
    public String flag() {
        return EnumNames.of(this);
    }

    public String title() {
        return title;
    }

    public Domain domain() {
        return domain;
    }

    public String help() {
        return help;
    }

    public String defaultFor(ModelKind kind) {
        return kind.defaults().getOrDefault(this, paperDefault);
    }

    /** Whether this setting changes anything for the kind of model. */
    public boolean appliesTo(ModelKind kind) {
        return switch (this) {
            case CONTEXT -> kind == ModelKind.EVIDENCE;
            case FITNESS -> kind == ModelKind.COSINE;
            case RULE_LEARNER, MAX_RULES -> kind == ModelKind.RULES;
            case OPTIMISER,
                    BRKGA_ELITE,
                    BRKGA_MUTANTS,
                    BRKGA_BIAS,
                    DE_WEIGHT,
                    DE_CROSSOVER,
                    CROSSOVER,
                    MUTATION,
                    MUTATION_RATE -> kind != ModelKind.RULES;
            default -> true;
        };
    }

    /** Whether this setting changes anything in a run, given all the others. */
    public boolean bearsOn(Settings settings) {
        OptimiserKind optimiser = settings.optimiser();
        SelectionMethod selection = settings.choice(SELECTION, SelectionMethod.class);
        boolean isGa = optimiser == OptimiserKind.GA;
        return appliesTo(settings.kind())
                && switch (this) {
                    case SELECTION, ELITE -> isGa;
                    case CROSSOVER, CROSSOVER_ALPHA, MUTATION, MUTATION_CHANCE, MUTATION_RATE ->
                        isGa && selection != SelectionMethod.RANDOM;
                    case TOURNAMENT_SIZE -> isGa && selection == SelectionMethod.TOURNAMENT;
                    case WHEEL_SCALING ->
                        isGa && (selection == SelectionMethod.WHEEL || selection == SelectionMethod.SUS);
                    case RANK_PRESSURE -> isGa && selection == SelectionMethod.RANK;
                    case BRKGA_ELITE, BRKGA_MUTANTS, BRKGA_BIAS -> optimiser == OptimiserKind.BRKGA;
                    case DE_WEIGHT, DE_CROSSOVER -> optimiser == OptimiserKind.DE;
                    case REFINE -> !settings.isTextbook();
                    default -> true;
                };
    }

    /** What the other settings must be for this one to {@linkplain #bearsOn bear on} a run. It completes "unless ...". */
    public String condition() {
        return switch (this) {
            case SELECTION, ELITE -> "optimiser is ga";
            case CROSSOVER, CROSSOVER_ALPHA, MUTATION, MUTATION_CHANCE, MUTATION_RATE ->
                "optimiser is ga and selection is not random";
            case TOURNAMENT_SIZE -> "selection is tournament";
            case WHEEL_SCALING -> "selection is wheel or sus";
            case RANK_PRESSURE -> "selection is rank";
            case BRKGA_ELITE, BRKGA_MUTANTS, BRKGA_BIAS -> "optimiser is brkga";
            case DE_WEIGHT, DE_CROSSOVER -> "optimiser is de";
            case REFINE -> "rule-learner is covering";
            default -> kindCondition();
        };
    }

    String kindCondition() {
        return Arrays.stream(ModelKind.values())
                .filter(this::appliesTo)
                .map(EnumNames::of)
                .collect(Collectors.joining(" or ", "kind is ", ""));
    }

    /** The value in its standard spelling, or an error that quotes it. */
    public String parse(String text) {
        return domain.parse(text.strip())
                .orElseThrow(
                        () -> new InputException(flag() + " must be " + domain.describe() + ", not \"" + text + "\"."));
    }

    private static Domain choice(Class<? extends Enum<?>> type) {
        return new Domain.Choice(EnumNames.all(type));
    }

    private static Domain operator(Class<? extends Enum<?>> builtIn, Class<? extends Operator> plugin) {
        return new Domain.Choice(
                EnumNames.all(builtIn).stream()
                        .filter(name -> !name.equals(EnumNames.of(SelectionMethod.PLUGIN)))
                        .toList(),
                Optional.of(plugin));
    }
}
