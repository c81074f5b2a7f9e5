package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;

/** Songs, films or books, among the other tracks of their albums and their sequels. */
final class Media implements Domain {
    private final Region region;
    private final Dice dice;
    private final String medium;
    private final List<Column> columns = new ArrayList<>();

    Media(Region region) {
        this.region = region;
        dice = region.dice();
        medium = dice.oneOf("song", "song", "film", "book");
        columns.add(Column.styled(medium, ColumnType.TITLE).essential());
        columns.add(Column.of(
                medium + " maker",
                ColumnType.FULL_NAME,
                (facts, pen) -> pen.tends("surname first", 0.2) ? facts.get("filed maker") : facts.get("maker")));
        columns.addAll(dice.some(
                0.7,
                switch (medium) {
                    case "song" ->
                        List.of(
                                Column.styled("album", ColumnType.TITLE),
                                Column.styled("track", ColumnType.NUMBER),
                                Column.styled("length", ColumnType.NUMBER));
                    case "film" ->
                        List.of(
                                Names.list("cast"),
                                Column.styled("runtime", ColumnType.NUMBER),
                                Formats.amount("rating", "rating", 0.08));
                    default ->
                        List.of(
                                Column.plain("publisher", ColumnType.ORGANISATION),
                                Column.of(
                                        "isbn",
                                        ColumnType.IDENTIFIER,
                                        (facts, pen) -> Formats.mask(facts.get("isbn"), pen.style("isbn"))),
                                Formats.amount("price", "money", 0.3));
                }));
        columns.addAll(dice.some(0.8, List.of(Formats.year("year", ColumnType.DATE, 0.7))));
        columns.addAll(dice.some(
                0.35,
                List.of(Column.plain("genre", ColumnType.CATEGORY), Column.worded("language", ColumnType.CATEGORY))));
    }

    @Override
    public String kind() {
        return "publication";
    }

    @Override
    public Facts create() {
        int rank = dice.zipf(50_000, 60);
        Facts name = Facts.NONE
                .with("given", region.coined("{given}", rank))
                .with("family", region.coined("{coined.family}", rank));
        boolean band = medium.equals("song") && rank % 2 == 0;
        String maker = band ? region.coined("{band}", rank) : name.fill("<given> <family>");
        return another(Facts.NONE
                .with("maker", maker)
                .with("filed maker", band ? maker : name.fill("<family>, <given>"))
                .with("album", region.text("{work}"))
                .with("track", 0)
                .with("year", dice.between(1955, 2022))
                .with("genre", region.coined("{~genre." + medium + "}", rank))
                .with("language", region.coined("{~language}", rank))
                .with("publisher", region.ranked("{publisher}", 60)));
    }

    @Override
    public Facts lookAlike(Facts other) {
        if (dice.chance(0.12)) {
            return create().with(other.only("title"));
        }
        Facts next = another(other);
        if (medium.equals("song")) {
            return dice.chance(0.92) ? next : next.with("title", other.get("title") + dice.oneOf(", Part 2", " II"));
        }
        Facts later = next.with("year", other.number("year") + dice.between(2, 5));
        return dice.chance(0.5)
                ? later
                : later.with("title", other.get("title") + region.text(" {sequel}"))
                        .with(other.only("authors"));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<title> <maker>");
    }

    @Override
    public Facts sighting(Facts work, double change) {
        int seconds = work.number("seconds") + (dice.chance(change * 2) ? dice.between(-3, 3) : 0);
        return work.with("seconds", seconds)
                .with("minutes", seconds / 60)
                .with("rest", Integer.toString(100 + seconds % 60).substring(1))
                .with("millis", seconds * 1000 + dice.below(1000))
                .with("runtime", 60 + seconds / 4)
                .with("edition", dice.chance(change * 0.6) ? region.text("{edition." + medium + "}") : "")
                .with("genre", dice.chance(change) ? region.text("{genre." + medium + "}") : work.get("genre"))
                .change(
                        "title",
                        title -> title.startsWith("The ") && dice.chance(change)
                                ? title.substring(4) + dice.oneOf(", The", "")
                                : title);
    }

    @Override
    public List<Column> layout() {
        return columns;
    }

    /** The same maker's next work. */
    private Facts another(Facts work) {
        return work.with("title", region.text("{work}"))
                .with("track", work.number("track") % 16 + (work.number("track") == 0 ? dice.between(1, 9) : 1))
                .with("seconds", dice.between(95, 420))
                .with(
                        "authors",
                        region.ranked("{given}/{coined.family}", 9000) + ";"
                                + region.ranked("{given}/{coined.family}", 9000) + ";"
                                + region.text("{given}/{family}"))
                .with("rating", dice.uniform(3, 9))
                .with("price", dice.scale(4, 60))
                .with("isbn", region.text("978%#########"));
    }
}
