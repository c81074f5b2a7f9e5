package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scholarly papers as bibliographies cite them. */
final class Papers implements Domain {
    static final Column TITLE = Column.of(
                    "title",
                    ColumnType.TITLE,
                    (facts, pen) ->
                            (pen.tends("title case", 0.4) ? Text.titleCase(facts.get("title")) : facts.get("title"))
                                    + (pen.tends("full stops", 0.25) ? "." : ""))
            .essential();
    static final Column AUTHORS = Names.list("authors");
    static final Column YEAR = Formats.year("year", ColumnType.DATE, 0.3);
    static final Column VENUE = Column.of("venue", ColumnType.ORGANISATION, (facts, pen) -> {
        String venue = facts.get("venue");
        return pen.tends("venue acronyms", 0.25)
                ? Text.acronym(venue)
                : pen.abbreviate(
                        pen.tends("proceedings", 0.3) && venue.contains(" on ")
                                ? "Proceedings of the " + venue
                                : venue);
    });
    static final Column VOLUME = Column.plain("volume", ColumnType.NUMBER);
    static final Column PAGES = Column.styled("pages", ColumnType.NUMBER);
    static final Column DOI = Column.of("doi", ColumnType.IDENTIFIER, (facts, pen) -> facts.fill(pen.style("doi")));

    private final Region region;
    private final Dice dice;
    private final int fields;
    private final int venues;
    private final boolean oneColumn;
    private final List<Column> details = new ArrayList<>();

    Papers(Region region) {
        this.region = region;
        dice = region.dice();
        fields = (int) dice.level(1, 1, 3, 20);
        venues = (int) dice.level(4, 15, 100);
        oneColumn = dice.chance(0.1);
        details.addAll(dice.some(0.88, List.of(AUTHORS, VENUE, YEAR)));
        details.addAll(dice.some(
                dice.level(0, 0.3, 0.7),
                List.of(
                        VOLUME,
                        PAGES,
                        DOI,
                        Column.plain("publisher", ColumnType.ORGANISATION),
                        Column.plain("abstract", ColumnType.TEXT))));
    }

    @Override
    public String kind() {
        return "publication";
    }

    @Override
    public Facts create() {
        return paper(dice.below(fields), authors(dice.between(1, dice.between(2, 7))));
    }

    String authors(int count) {
        return Stream.generate(() -> region.givenName(dice.oneOf("f", "m")) + "/" + region.familyName())
                .limit(count)
                .collect(Collectors.joining(";"));
    }

    /** A paper in one field of study, which has its own favourite terms and venues. */
    Facts paper(int field, String authors) {
        int venue = field * 1000 + dice.zipf(venues, 2);
        Facts terms = Facts.NONE
                .with("a", term(field))
                .with("b", term(field))
                .with("c", term(field))
                .with("field", region.coined("{discipline}", field));
        return issue(
                terms.with("field number", field)
                        .with("authors", authors)
                        .with("title", Text.capitalise(terms.fill(region.text("{paper}"))))
                        .with("abstract", terms.fill(region.text("{finding} {finding}")))
                        .with("subjects", terms.fill("<field>; <a>; <b>"))
                        .with("venue", terms.fill(region.coined("{venue}", venue)))
                        .with("publisher", region.coined("{publisher}", venue % 7)),
                dice.between(1985, 2024));
    }

    /** The paper in a year's volume, with pages and a DOI of its own. */
    Facts issue(Facts paper, int year) {
        int page = dice.between(1, 1400);
        return paper.with("year", year)
                .with("volume", 1 + Math.floorMod(year + paper.get("venue").hashCode(), 70))
                .with("page", page)
                .with("last page", page + dice.between(2, 25))
                .with(
                        "doi",
                        "10." + (1000 + Math.floorMod(paper.get("publisher").hashCode(), 8000)) + "/"
                                + Text.lower(Text.acronym(paper.get("venue"))) + "." + year + region.text(".######"));
    }

    @Override
    public Facts lookAlike(Facts other) {
        int year = other.number("year");
        String title = other.get("title");
        if (title.endsWith(" I")) {
            return issue(other.with("title", title + "I"), year + dice.below(2));
        }
        Facts next = paper(other.number("field number"), other.get("authors"));
        return switch (dice.below(8)) {
            case 0 ->
                details.contains(YEAR)
                        ? issue(
                                other.with("title", Text.words(title).size() < 4 ? title : region.text("{~editorial}")),
                                year + dice.between(1, 3))
                        : next;
            case 1, 2 -> next.with("title", next.get("title") + dice.oneOf(", Part I", ": I", " - part I"));
            case 3 -> issue(other.with("title", region.text("{reply} ") + title).with("authors", authors(1)), year + 1);
            case 4 ->
                issue(
                        next.with(
                                "title",
                                Text.capitalise(Text.lower(title).replace(Text.lower(other.get("a")), next.get("a")))),
                        year + dice.below(3));
            default -> issue(next, year + dice.between(-2, 2));
        };
    }

    @Override
    public String identity(Facts facts) {
        return facts.get("title")
                + (details.contains(YEAR) && Text.words(facts.get("title")).size() < 4
                        ? facts.fill("<year> <venue>")
                        : "");
    }

    @Override
    public Facts sighting(Facts paper, double change) {
        int colon = paper.get("title").indexOf(": ");
        return colon > 25 && !paper.get("title").endsWith("I") && dice.chance(change)
                ? paper.change("title", title -> title.substring(0, colon))
                : paper;
    }

    @Override
    public List<Column> layout() {
        if (oneColumn) {
            return List.of(Column.of(
                            "citation",
                            ColumnType.TITLE,
                            (facts, pen) -> facts.with(
                                            "authors", AUTHORS.writer().apply(facts, pen))
                                    .with("venue", VENUE.writer().apply(facts, pen))
                                    .fill(pen.style("citation")))
                    .essential());
        }
        List<Column> columns = new ArrayList<>(details);
        columns.add(details.contains(AUTHORS) && dice.chance(0.3) ? 1 : 0, TITLE);
        return columns;
    }

    private String term(int field) {
        return region.coined("{term}", field * 10_000 + dice.zipf(2500, 8));
    }
}
