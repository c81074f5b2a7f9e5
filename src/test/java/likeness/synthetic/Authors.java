package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;

/** Works listed under one person each, where the entity is the person and not the work. */
final class Authors implements Domain {
    private final Region region;
    private final Dice dice;
    private final Papers papers;
    private final Institutions institutions;
    private final List<Column> columns = new ArrayList<>();
    private final double dated;
    private final Words names;

    Authors(Region region) {
        this.region = region;
        dice = region.dice();
        papers = new Papers(region);
        institutions = new Institutions(region);
        boolean catalogue = dice.chance(0.4);
        dated = catalogue ? dice.level(0, 0.4, 0.7) : 0;
        names = !catalogue && dice.chance(0.4) ? new Words("pinyin") : region.words();
        columns.add(Column.of(
                        "creator",
                        ColumnType.FULL_NAME,
                        (facts, pen) -> Names.FULL.writer().apply(facts, pen) + facts.fill("[, <life>]"))
                .essential());
        columns.add(Papers.TITLE);
        Column subjects = Column.plain("subjects", ColumnType.TEXT);
        Column coauthors = Names.list("coauthors");
        columns.add(catalogue ? subjects : coauthors);
        columns.addAll(dice.some(
                0.75,
                catalogue
                        ? List.of(
                                Column.plain("role", ColumnType.CATEGORY),
                                Column.plain("publisher", ColumnType.ORGANISATION),
                                Papers.YEAR)
                        : List.of(Column.plain("affiliation", ColumnType.ORGANISATION), Papers.VENUE, Papers.YEAR)));
        columns.addAll(dice.some(0.25, List.of(catalogue ? coauthors : subjects)));
    }

    @Override
    public String kind() {
        return "person";
    }

    @Override
    public Facts create() {
        boolean local = names.equals(region.words());
        int born = dice.between(dated > 0 ? 1750 : 1945, 1985);
        return institutions
                .create()
                .with("given", local ? region.givenName(dice.oneOf("f", "m")) : names.text("{given.m}", dice))
                .with("family", local ? region.familyName() : names.text("{~family}", dice))
                .with("middle", local && dice.chance(0.4) ? region.givenName("m") : "")
                .with("field number", dice.below(200))
                .with("circle", papers.authors(dice.between(3, 10)))
                .with("born", born)
                .with(
                        "life",
                        dice.chance(dated)
                                ? born + "-" + (born < 1935 ? Integer.toString(born + dice.between(50, 88)) : "")
                                : "");
    }

    @Override
    public Facts lookAlike(Facts other) {
        return dice.chance(0.8)
                ? create().with(other.only("given", "family"))
                : create().with(other.only("institution", "town", "nation", "field number", "circle"));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<given> <family> <field number>");
    }

    @Override
    public Facts sighting(Facts author, double change) {
        List<String> team = new ArrayList<>(
                dice.shuffled(List.of(author.get("circle").split(";", -1))).subList(0, dice.between(1, 3)));
        team.addAll(dice.some(0.5, List.of(papers.authors(1), papers.authors(1))));
        if (Dice.keyed(region.seed(), "listed among the authors", 0).chance(0.6)) {
            team.add(author.fill("<given>/<family>"));
        }
        Facts work = papers.issue(
                papers.paper(author.number("field number"), String.join(";", dice.shuffled(team))),
                author.number("born") + dice.between(26, 40));
        Facts post = dice.chance(change * 0.4) ? institutions.create() : author;
        Facts seen = author.with(work)
                .with(institutions.sighting(post, change).only("affiliation"))
                .with("role", region.text("{~role}"));
        return dice.chance(change * 0.3)
                ? seen.without("life", "middle")
                        .change("given", given -> dice.chance(0.5) ? Text.initial(given) + "." : given)
                : seen;
    }

    @Override
    public List<Column> layout() {
        return columns;
    }

    @Override
    public Naming naming() {
        return Naming.MEANINGFUL;
    }
}
