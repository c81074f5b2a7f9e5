package likeness.learn;

import java.util.stream.Stream;
import likeness.cluster.Linkage;
import likeness.ga.Mutation;
import likeness.ga.Plan;
import likeness.index.LinkType;
import likeness.text.EnumNames;
import likeness.work.InputException;

/** Every setting of a run, declared once. The form, the flags, sweeps and saved files are all made from this list. */
public enum Setting {
    KIND(
            "Model",
            choice(ModelKind.class),
            "evidence",
            "Cosine is the paper's model; evidence copes with typos; rules gives a policy of a few lines."),
    SELECTION(
            "Selection",
            choice(SelectionMethod.class),
            "best-together",
            "How parents are chosen: the best in every pair, in proportion to fitness, or the best of a few."
                    + " Random breeds nothing: it is random search."),
    TOURNAMENT_SIZE(
            "Tournament size",
            new Domain.Whole(1, 1000, false),
            "2",
            "How many chromosomes compete to be each parent. More means stronger selection."),
    POPULATION(
            "Population",
            new Domain.Whole(Plan.SMALLEST_POPULATION, 100_000, true),
            Domain.AUTO,
            "Chromosomes in a generation. Auto is twice the number of genes, the paper's 2N."),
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
            choice(Mutation.class),
            "multiply",
            "Multiply scales each weight, as in the paper; Gaussian adds noise and can change a sign."),
    MUTATION_CHANCE("Mutation chance", new Domain.Share(), "0.75", "The chance that a child mutates (Mc)."),
    MUTATION_RATE("Mutation rate", new Domain.Share(), "0.8", "How far a mutation can move each weight (Mr)."),
    CROSSOVER_ALPHA("Crossover alpha", new Domain.Share(), "0.5", "The first parent's share in a child."),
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
            case MAX_RULES -> kind == ModelKind.RULES;
            case MUTATION, MUTATION_RATE -> kind != ModelKind.RULES;
            default -> true;
        };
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
}
