package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists of people: contacts, censuses and logs of customers. */
final class People implements Domain {
    static final Column BIRTH_DATE = Formats.date("birth date", ColumnType.BIRTH_DATE);
    static final Column EMAIL = Column.plain("email", ColumnType.EMAIL);
    static final Column SEX = Column.of(
            "sex",
            ColumnType.SEX,
            (facts, pen) -> pen.style("sex").split("/", 2)[facts.get("sex").equals("f") != pen.slips(0.05) ? 0 : 1]);
    private static final Column BIRTH_YEAR = Formats.year("birth year", ColumnType.BIRTH_DATE, 2.5);
    private static final Column NUMBER = Column.of(
            "person number",
            ColumnType.IDENTIFIER,
            (facts, pen) -> pen.tends("bare numbers", 0.25)
                    ? Text.unpunctuated(facts.get("person number"))
                    : facts.get("person number"));
    private static final Column JOB = Column.worded("job", ColumnType.CATEGORY);
    private static final Column EMPLOYER = Column.worded("employer", ColumnType.ORGANISATION);
    private static final Column BIRTHPLACE = Column.plain("birthplace", ColumnType.PLACE);

    private final Population population;
    private final Region region;
    private final Dice dice;
    private final List<Column> details;
    private final List<Column> events;
    private final boolean addressed;
    private final boolean middleNames;

    /** The look-alike that abounds in this list, as twins do in a school's and colleagues in a firm's. */
    private final int usualLookAlike;
    /** How many columns could each vouch for a person whose other details have changed. */
    private final long anchors;

    private People(Population population, List<Column> details, boolean addressed, List<Column> events) {
        this.population = population;
        this.details = details;
        this.addressed = addressed;
        this.events = events;
        region = population.region();
        dice = region.dice();
        middleNames = !region.words().unspaced() && dice.chance(details.contains(BIRTH_YEAR) ? 0.6 : 0.2);
        usualLookAlike = (int) dice.level(0, 0, 1, 3, 4, 5, 6, 6, 7);
        anchors = Stream.of(BIRTH_DATE, EMAIL, Formats.PHONE, NUMBER)
                        .filter(details::contains)
                        .count()
                + (addressed ? 1 : 0);
    }

    /** Any columns that a list of people might have, from a name alone upward. */
    static People contacts(Region region) {
        Dice dice = region.dice();
        double richness = dice.level(0, 0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.95);
        boolean addressed = dice.chance(richness * 1.1);
        List<Column> details = new ArrayList<>(dice.some(richness, List.of(BIRTH_DATE, EMAIL, Formats.PHONE)));
        details.addAll(
                dice.some(richness / 2, addressed ? List.of(SEX) : List.of(SEX, Addresses.TOWN, Addresses.POSTCODE)));
        details.addAll(dice.some(
                richness / 4,
                List.of(
                        NUMBER,
                        JOB,
                        EMPLOYER,
                        BIRTHPLACE,
                        Formats.phone("mobile"),
                        Column.plain("age", ColumnType.AMOUNT))));
        int firstYear = (int) dice.level(1925, 1940, 1950, 1960, 1995);
        return new People(new Population(region, firstYear, 2005), details, addressed, List.of());
    }

    /** A few weak columns, among many namesakes. */
    static People census(Region region) {
        Dice dice = region.dice();
        List<Column> details = new ArrayList<>(List.of(dice.chance(0.75) ? BIRTH_YEAR : BIRTH_DATE));
        details.add(
                dice.chance(0.6)
                        ? Column.of(
                                "birthplace",
                                ColumnType.PLACE,
                                (facts, pen) -> Addresses.STATE
                                        .writer()
                                        .apply(facts.with("state", facts.get("birth state")), pen))
                        : BIRTHPLACE);
        details.addAll(dice.some(0.6, List.of(SEX)));
        details.addAll(dice.some(0.25, List.of(JOB, Addresses.TOWN)));
        int firstYear = dice.between(1790, 1930);
        return new People(
                new Population(region, firstYear, firstYear + dice.between(15, 70)), details, false, List.of());
    }

    /** Orders or visits, each of which names its customer. */
    static People customers(Region region) {
        Dice dice = region.dice();
        List<Column> contact = dice.shuffled(List.of(EMAIL, EMAIL, Formats.PHONE, BIRTH_DATE, NUMBER)).stream()
                .limit(dice.between(1, 3))
                .distinct()
                .toList();
        List<Column> events = new ArrayList<>(List.of(dice.chance(0.6) ? Noise.DAY : Noise.TIMESTAMP));
        events.addAll(dice.some(0.55, List.of(Noise.REFERENCE, Noise.ITEM, Noise.AMOUNT, Noise.SCORE, Noise.STATUS)));
        return new People(new Population(region, 1945, 2005), contact, dice.chance(0.35), events);
    }

    @Override
    public String kind() {
        return "person";
    }

    @Override
    public Facts create() {
        Facts person = population.person();
        return region.words().land().equals("us") && person.get("sex").equals("m") && dice.chance(0.03)
                ? person.with("suffix", dice.oneOf("Sr", "Sr.", "II"))
                : person;
    }

    @Override
    public Facts lookAlike(Facts other) {
        if (other.get("suffix").startsWith("Sr") || other.get("suffix").equals("II")) {
            return population
                    .junior(other)
                    .with("suffix", other.get("suffix").replace("Sr", "Jr").replace("II", "III"));
        }
        boolean dated = details.contains(BIRTH_DATE) || details.contains(BIRTH_YEAR);
        Facts stranger = create();
        return switch (dice.chance(0.4) ? usualLookAlike : dice.below(10)) {
            case 0 -> population.twin(other);
            case 1 ->
                dated && other.number("birth year") + 20 < population.lastYear()
                        ? population.junior(other)
                        : population.relative(other);
            case 2 -> population.person(other, region.familyName());
            case 3 -> population.person(other, region.familyName()).with("flat", region.text("{flat}"));
            case 4 -> stranger.with(other.only("employer", "phone")).with(region.addressIn(other));
            case 5 ->
                anchors >= 2 || dated
                        ? population.withEmail(stranger.with(other.only("given", "family", "sex", "honorific")))
                        : stranger;
            case 6 -> population.relative(other).with(other.only("email"));
            default -> population.relative(other);
        };
    }

    /** Namesakes are left to chance only where something strong can tell them apart. */
    @Override
    public String identity(Facts facts) {
        String name = facts.fill("<given> <family> <suffix>");
        if (details.contains(BIRTH_DATE) || details.contains(BIRTH_YEAR)) {
            return name + facts.get("birth year") + (addressed ? "" : facts.get("birthplace"));
        }
        if (anchors > 0) {
            return name + facts.get("street");
        }
        return details.contains(Addresses.TOWN) ? name + facts.get("town") : name;
    }

    @Override
    public Facts sighting(Facts person, double change) {
        Facts seen = person;
        if (anchors >= 2 && dice.chance(change * 0.6)) {
            seen = lifeEvent(person);
        }
        if (dice.chance(change)) {
            seen = seen.with("job", region.text("{~job}")).with("age", person.number("age") + dice.below(3));
        }
        if (dice.chance(change * 0.8)) {
            seen = seen.change("given", given -> Text.vary(given, "nicknames", dice));
        }
        if (region.words().unspaced() || !dice.chance(change * 0.5)) {
            return seen;
        }
        return switch (dice.below(7)) {
            case 0, 1 ->
                anchors >= 1 && seen.get("street").equals(person.get("street"))
                        ? seen.change("given", given -> Text.initial(given) + dice.oneOf("", "."))
                        : seen;
            case 2 -> seen.with("given", seen.get("family")).with("family", seen.get("given"));
            case 3 ->
                anchors >= 3 && !seen.get("middle").isEmpty()
                        ? seen.with("given", seen.get("middle")).without("middle")
                        : seen;
            default ->
                seen.change(
                        dice.oneOf("given", "family"),
                        name -> Slips.confuse(name, region.words().list("sounds"), dice));
        };
    }

    private Facts lifeEvent(Facts person) {
        return switch (dice.below(6)) {
            case 0 -> population.withEmail(person);
            case 1 -> person.with("phone", dice.chance(0.4) ? person.get("mobile") : region.phone(person));
            case 2 ->
                anchors >= 3
                                && person.get("sex").equals("f")
                                && !region.words().land().equals("ru")
                        ? person.with(
                                "family", (dice.chance(0.25) ? person.get("family") + "-" : "") + region.familyName())
                        : person;
            case 3 -> person.with(region.address());
            default -> person.with(region.addressIn(person));
        };
    }

    @Override
    public List<Column> layout() {
        List<Column> columns =
                new ArrayList<>(Names.columns(middleNames, region.words().unspaced() ? 0.85 : 0.4, dice));
        columns.addAll(details);
        if (addressed) {
            columns.addAll(
                    dice.chance(0.5) ? columns.size() : columns.size() - details.size(), Addresses.columns(dice));
        }
        columns.addAll(dice.chance(0.3) && columns.size() < 9 ? 0 : columns.size(), events);
        return columns;
    }
}
