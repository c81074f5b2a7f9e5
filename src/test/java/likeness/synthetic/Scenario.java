package likeness.synthetic;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The sorts of synthetic list. In a broad one the seed draws nearly everything, and some pairs are
 * as doubtful as in real data. A narrow one is about a single difficulty, and its answer is plain.
 */
public enum Scenario {
    PEOPLE(Linkage.Habit.ANY, Lands.LATIN, People::contacts),
    CENSUS(Linkage.Habit.ACROSS, Lands.LATIN, People::census),
    CUSTOMER_LOGS(Linkage.Habit.REPEATED, Lands.LATIN, People::customers),
    PEOPLE_IN_OTHER_SCRIPTS(Linkage.Habit.ANY, Lands.OTHER_SCRIPTS, People::contacts),
    HOUSEHOLDS(Linkage.Habit.ANY, Lands.ENGLISH, region -> new Households(new Population(region, 1940, 2000))),
    SURVEY_WAVES(Linkage.Habit.WAVES, Lands.ENGLISH, Survey::new),
    QUESTIONNAIRES(Linkage.Habit.ANY, Lands.ENGLISH, Questionnaire::new),
    AUTHORS(Linkage.Habit.REPEATED, Lands.ENGLISH, Authors::new),
    FIRMS(
            Linkage.Habit.ANY,
            Lands.LATIN,
            region -> new Firms(region, "firm", region.dice().uniform(0.3, 1))),
    FIRM_NAMES(Linkage.Habit.ANY, Lands.LATIN, region -> new Firms(region, "firm", 0)),
    FIRMS_IN_OTHER_SCRIPTS(
            Linkage.Habit.ANY,
            Lands.OTHER_SCRIPTS,
            region -> new Firms(region, "firm", region.dice().uniform(0.3, 1))),
    DIRECTORIES(
            Linkage.Habit.ANY,
            Lands.ENGLISH,
            region -> new Firms(
                    region,
                    region.dice().oneOf("eatery", "shop", "school"),
                    region.dice().uniform(0.3, 1))),
    INSTITUTIONS(Linkage.Habit.REPEATED, Lands.ENGLISH, Institutions::new),
    TOWNS(Linkage.Habit.ACROSS, Lands.LATIN, Towns::new),
    ADDRESSES(Linkage.Habit.ANY, Lands.LATIN, Addresses::new),
    PRODUCTS(Linkage.Habit.ACROSS, Lands.ENGLISH, Products::new),
    PRODUCT_OFFERS(Linkage.Habit.ANY, Lands.ENGLISH, Products::new),
    PUBLICATIONS(Linkage.Habit.ACROSS, Lands.ENGLISH, Papers::new),
    CITATIONS(Linkage.Habit.REPEATED, Lands.ENGLISH, Papers::new),
    MEDIA(Linkage.Habit.ANY, Lands.ENGLISH, Media::new),
    LABELS(Linkage.Habit.REPEATED, Lands.LATIN, Labels::new),
    THINGS(Linkage.Habit.ANY, Lands.ENGLISH, Things::new),
    STOCK(Linkage.Habit.ANY, Lands.ENGLISH, Stock::new),
    REGISTERS(Linkage.Habit.ANY, Lands.ENGLISH, Register::new),
    EVENTS(Linkage.Habit.ANY, Lands.ENGLISH, Events::new),
    PAYEES(Linkage.Habit.REPEATED, Lands.LATIN, Payees::new),

    FAMILY_ONE_NAME_COLUMN(Lands.LATIN, list -> new PeopleCases(list).familyOneNameColumn()),
    FULL_NAME_AGAINST_TWO_COLUMNS(list -> new PeopleCases(list).fullNameAgainstTwoColumns()),
    HARD_FIRMS(list -> new FirmCases(list).hardFirms()),
    HARD_PEOPLE(list -> new HardPeople(list).generate()),
    HOUSE_NUMBERS(list -> new OtherCases(list).houseNumbers()),
    LEGAL_FORMS(list -> new FirmCases(list).legalForms()),
    MANY_TO_ONE(list -> new FirmCases(list).manyToOne()),
    MOVED_HOUSE(Lands.LATIN, list -> new PeopleCases(list).movedHouse()),
    NAMES_ONLY(list -> new PeopleCases(list).namesOnly()),
    NEAR_EMPTY_ROWS(Lands.LATIN, list -> new PeopleCases(list).nearEmptyRows()),
    NEAR_NAMES(list -> new GridCases(list).nearNames()),
    NOISE_COLUMNS(Lands.LATIN, list -> new PeopleCases(list).noiseColumns()),
    ORDERS_MANY_TO_ONE(Lands.LATIN, list -> new PeopleCases(list).ordersManyToOne()),
    PART_ONE_TWO(list -> new OtherCases(list).partOneTwo()),
    PRODUCT_VARIANTS(list -> new OtherCases(list).productVariants()),
    SAME_NUMBER_OTHER_STREET(list -> new GridCases(list).sameNumberOtherStreet()),
    SERIES(list -> new GridCases(list).series()),
    SIZES_AND_FINISHES(list -> new GridCases(list).sizesAndFinishes()),
    TENANTS(list -> new PeopleCases(list).tenants()),
    TINY_FUZZY_MERGE(list -> new FirmCases(list).tinyFuzzyMerge()),
    TOWN_SPELLINGS(list -> new OtherCases(list).townSpellings()),
    TRANSACTIONS(Lands.LATIN, list -> new PeopleCases(list).transactions()),
    TWINS(Lands.LATIN, list -> new PeopleCases(list).twins());

    /** The lands that a scenario draws from, each as often as it is named. */
    private static final class Lands {
        static final String ENGLISH = "us us gb";
        static final String LATIN = "us us us us gb gb de fr es";
        static final String OTHER_SCRIPTS = "zh zh ja ja ko ru";
    }

    private final boolean broad;

    @SuppressWarnings("ImmutableEnumChecker") // The generators hold no state.
    private final BiFunction<Integer, Dice, SyntheticList> generator;

    Scenario(Linkage.Habit habit, String lands, Function<Region, Domain> domain) {
        broad = true;
        generator = (rows, dice) -> {
            Region region = Region.draw(dice, lands.split(" ", -1));
            return new Assembler(domain.apply(region), region.words(), habit, rows, dice).assemble();
        };
    }

    Scenario(Function<Case, SyntheticList> narrow) {
        this("us", narrow);
    }

    Scenario(String lands, Function<Case, SyntheticList> narrow) {
        broad = false;
        generator = (rows, dice) -> narrow.apply(Case.draw(rows, new Words(dice.oneOf(lands.split(" ", -1))), dice));
    }

    /** The scenario with the given label. */
    public static Scenario named(String label) {
        return valueOf(Text.upper(label).replace('-', '_'));
    }

    /** The scenarios in which the seed draws nearly everything. */
    public static List<Scenario> broad() {
        return Arrays.stream(values()).filter(scenario -> scenario.broad).toList();
    }

    /** The scenarios that are each about a single difficulty. */
    public static List<Scenario> narrow() {
        return Arrays.stream(values()).filter(scenario -> !scenario.broad).toList();
    }

    /** The name in lower case with hyphens, such as {@code hard-people}. */
    public String label() {
        return Text.label(this);
    }

    /** A list of exactly so many rows in all, which is the same whenever the seed is. */
    public SyntheticList generate(int rows, long seed) {
        return generator.apply(rows, Dice.keyed(seed, name(), 0));
    }
}
