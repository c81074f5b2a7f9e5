package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;

/** Companies, and the shops, restaurants and schools that directories list. */
final class Firms implements Domain {
    static final Column NAME = Column.of("firm", ColumnType.ORGANISATION, (facts, pen) -> {
                String form = pen.tends("short legal forms", 0.6)
                        ? Text.vary(facts.get("form"), "legal", pen.dice())
                        : facts.get("form");
                return pen.abbreviate(facts.with("form", pen.tends("no legal forms", 0.2) || pen.slips(1) ? "" : form)
                        .fill(pen.style("firm")));
            })
            .essential();
    static final Column WEBSITE =
            Column.of("website", ColumnType.WEB_ADDRESS, (facts, pen) -> facts.fill(pen.style("website")));
    private static final Column REGISTRATION = Column.plain("registration", ColumnType.IDENTIFIER);

    private final Region region;
    private final Dice dice;
    private final String sort;
    private final List<Column> details = new ArrayList<>();
    private final boolean addressed;
    private final boolean located;

    /** The sort is firm, eatery, shop or school, and names the word lists to use. */
    Firms(Region region, String sort, double richness) {
        this.region = region;
        this.sort = sort;
        dice = region.dice();
        boolean company = sort.equals("firm");
        addressed = !company || dice.chance(richness * 1.2);
        located = !company && dice.chance(0.25);
        details.addAll(dice.some(richness, List.of(Formats.PHONE)));
        details.addAll(dice.some(richness * 0.6, List.of(WEBSITE, Column.plain("sector", ColumnType.CATEGORY))));
        details.addAll(dice.some(
                richness * 0.35,
                company
                        ? List.of(
                                REGISTRATION,
                                People.EMAIL,
                                Column.plain("contact", ColumnType.FULL_NAME),
                                Formats.amount("staff", "count", 0.3),
                                Formats.amount("capital", "money", 0.4),
                                Formats.year("founded", ColumnType.DATE, 0.5),
                                Column.plain("description", ColumnType.TEXT))
                        : List.of(
                                Formats.amount("rating", "rating", 0.1),
                                Formats.amount("reviews", "count", 2),
                                Column.plain("contact", ColumnType.FULL_NAME),
                                Formats.phone("fax"))));
        details.addAll(dice.some(addressed ? 0 : richness * 0.6, List.of(Addresses.TOWN, Addresses.COUNTRY)));
    }

    @Override
    public String kind() {
        return "organisation";
    }

    @Override
    public Facts create() {
        return named(region.address(), stem(), trade());
    }

    /** A firm of the given name at the address in the given facts. */
    Facts named(Facts place, String stem, String trade) {
        String slug = Text.slug(stem + trade);
        String domain = (slug.length() < 5 ? region.text("{handle}") : slug) + region.text("{~suffix.web}");
        return place.only(Region.ADDRESS)
                .with("stem", stem)
                .with("trade", trade)
                .with("form", sort.equals("firm") && dice.chance(0.85) ? region.text("{~form}") : "")
                .with("phone", region.phone(place))
                .with("fax", region.phone(place))
                .with("domain", domain)
                .with("email", region.text("{~desk}@") + domain)
                .with("sector", sector(trade))
                .with("registration", region.text("%#######"))
                .with("contact", contact())
                .with("staff", dice.scale(2, 4000))
                .with("capital", 1000 * (int) dice.scale(10, 9000))
                .with("founded", dice.between(1900, 2020))
                .with("rating", dice.uniform(2.5, 4.5))
                .with("reviews", dice.scale(3, 900))
                .with("description", Facts.NONE.with("trade", trade).fill(region.text("{business}")));
    }

    @Override
    public Facts lookAlike(Facts other) {
        Facts elsewhere = dice.chance(0.5) ? region.addressIn(other) : region.address();
        return switch (dice.below(addressed ? 5 : 2)) {
            case 0 -> named(elsewhere, other.get("stem"), trade());
            case 1 ->
                named(
                        elsewhere,
                        Text.words(other.get("stem")).get(0)
                                + (region.words().unspaced() ? "" : " ")
                                + region.text("{qualifier}"),
                        other.get("trade"));
            case 2 -> named(other, stem(), dice.chance(0.3) ? other.get("trade") : trade());
            default ->
                named(elsewhere, other.get("stem"), other.get("trade")).with(other.only("domain", "form", "sector"));
        };
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill(addressed ? "<stem> <trade> <street>" : "<stem> <trade>");
    }

    @Override
    public Facts sighting(Facts firm, double change) {
        Facts seen = located ? firm.with(region.moved(firm, 0.0004)) : firm;
        if (dice.chance(change)) {
            seen = seen.with("contact", contact())
                    .with("sector", region.text("{~sector}"))
                    .with("description", firm.fill(region.text("{business}")));
        }
        if (!dice.chance(change)) {
            return seen;
        }
        boolean vouched = details.contains(Formats.PHONE) || details.contains(REGISTRATION);
        String acronym = Text.acronym(firm.fill("<stem> <trade>"));
        return switch (dice.below(8)) {
            case 0 ->
                addressed && acronym.length() >= 3 && sort.equals("firm")
                        ? seen.with("stem", acronym).without("trade")
                        : seen;
            case 1 -> addressed ? seen.without("trade") : seen;
            case 2 -> addressed ? seen.with("phone", region.phone(firm)) : seen;
            case 3 -> vouched && sort.equals("firm") ? seen.with(region.addressIn(firm)) : seen;
            case 4 -> addressed ? seen.with("aside", firm.fill(region.text("{aside}"))) : seen;
            case 5 ->
                region.words().land().equals("us")
                        ? seen.change("stem", stem -> stem.startsWith("The ") ? stem.substring(4) : "The " + stem)
                        : seen;
            case 6 -> seen.without("flat");
            default -> seen.without("form");
        };
    }

    @Override
    public List<Column> layout() {
        List<Column> columns = new ArrayList<>(List.of(sort.equals("firm") ? NAME : NAME.headed(sort)));
        columns.addAll(addressed ? Addresses.columns(dice) : List.of());
        columns.addAll(details);
        columns.addAll(located ? Addresses.coordinates(dice) : List.of());
        return columns;
    }

    private String stem() {
        return Facts.NONE
                .with("family", region.familyName())
                .with("town", region.coined("{town}", dice.below(50)))
                .fill(region.text("{stem." + sort + "}"));
    }

    private String trade() {
        String template = "{~trade." + sort + "}";
        // A trade directory has few trades, so that its names are made of common words.
        return Dice.keyed(region.seed(), "few trades", 0).chance(0.25)
                ? region.ranked(template, 6)
                : region.text(template);
    }

    private String sector(String trade) {
        return sort.equals("firm") ? region.coined("{sector}", trade.hashCode()) : trade;
    }

    private String contact() {
        return Facts.NONE
                .with("given", region.givenName(dice.oneOf("f", "m")))
                .with("family", region.familyName())
                .fill(region.words().list("style.name").get(0));
    }
}
