package likeness.synthetic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Narrow lists that combine a few words in every way, so that each word is common and only the whole value tells. */
final class GridCases {
    private final Case list;
    private final Region region;
    private final Dice dice;

    GridCases(Case list) {
        this.list = list;
        this.region = list.region();
        this.dice = region.dice();
    }

    /** Every range comes in the same sizes and finishes. A copy has the same words, and its own stock and price. */
    SyntheticList sizesAndFinishes() {
        String stock = "stock." + dice.oneOf("part", "medicine", "wine", "garment");
        List<String> grades = some("{" + stock + ".grade}", dice.between(3, 12));
        List<String> forms = some("{" + stock + ".form}", dice.between(2, 5));
        List<Column> extras = dice.some(
                0.6, List.of(Formats.amount("price", "money", dice.level(0.02, 0.2, 0.6)), Noise.SCORE, Noise.COUNTER));
        List<Column> plain = withProduct("<range> <grade> <form>", extras);
        List<Column> other = dice.chance(0.5)
                ? List.of()
                : withProduct(dice.oneOf("<range> (<grade>, <form>)", "<range> - <form> - <grade>"), extras);
        int second = other.isEmpty() ? 0 : 1;
        double copied = other.isEmpty() ? dice.level(0.05, 0.15, 0.4) : dice.level(0.3, 0.8);
        Spacing spacing = new Spacing(1);
        return list.fill("product", plain, other, (draft, turn) -> {
            Facts range = spacing.draw(
                            "<range>",
                            () -> Facts.NONE.with(
                                    "range", region.text(turn < 20 ? "{" + stock + "}" : "{invented} {invented}")))
                    .with("price", dice.scale(2, 90));
            int previous = -1;
            for (int i = 0; i < grades.size() * forms.size(); i++) {
                if (previous < 0 || dice.chance(0.7)) {
                    Facts item = range.with("grade", grades.get(i % grades.size()))
                            .with("form", forms.get(i / grades.size()));
                    boolean isCopied = previous < 0 || dice.chance(copied);
                    previous = previous < 0
                            ? draft.add(0, item)
                            : draft.addRival(
                                    previous,
                                    isCopied || dice.chance(0.5) ? 0 : second,
                                    item,
                                    "another size or finish");
                    if (isCopied) {
                        draft.addMatch(previous, second, item, "the same item");
                    }
                }
            }
        });
    }

    /** Two tidy tables of the same places or things. Some names are a letter or two apart, and both tables have both. */
    SyntheticList nearNames() {
        boolean isOfPlaces = dice.chance(0.6);
        Column name = isOfPlaces
                ? Column.plain("name", ColumnType.PLACE).headed(dice.oneOf("town", "country", "state"))
                : Column.plain("name", ColumnType.TITLE).headed("label");
        List<Column> first = dice.chance(0.3) ? List.of(name) : List.of(name, Noise.AMOUNT);
        List<Column> second = dice.chance(0.3) ? List.of(name) : List.of(name, Noise.SCORE);
        UnaryOperator<String> casing = dice.chance(0.3) ? Text::upper : UnaryOperator.identity();
        Spacing spacing = new Spacing(3);
        double paired = dice.level(0.1, 0.2, 0.4);
        return list.fill(isOfPlaces ? "place" : "other", first, second, (draft, turn) -> {
            Facts one = spacing.draw(
                    "<name>",
                    () -> Facts.NONE.with(
                            "name", region.text(turn < 200 ? "{invented}{syllable}" : "{invented} {invented}")));
            int row = draft.add(0, one);
            draft.addMatch(row, 1, one.change("name", casing), "the same name");
            Facts near = one.change("name", text -> Slips.typo(dice.chance(0.5) ? text : Slips.typo(text, dice), dice));
            if (dice.chance(paired) && draft.hasRoomFor(2) && !near.get("name").equalsIgnoreCase(one.get("name"))) {
                draft.addMatch(
                        draft.addRival(row, 0, near, "a name like another"),
                        1,
                        near.change("name", casing),
                        "the same name");
            }
        });
    }

    /** A tidy register whose entries come in series. A copy is typed in other letters, or with its code closed up. */
    SyntheticList series() {
        Register register = new Register(region);
        Set<String> identities = new HashSet<>();
        double copied = dice.level(0.05, 0.15, 0.4);
        return list.fill(register.kind(), register.layout(), (draft, turn) -> {
            Facts entry = register.create();
            int previous = -1;
            for (int left = dice.between(turn == 0 ? 2 : 1, 4); left > 0; left--, entry = register.lookAlike(entry)) {
                if (identities.add(register.identity(entry))) {
                    previous = previous < 0
                            ? draft.add(0, entry)
                            : draft.addRival(previous, 0, entry, "the next of a series");
                    if (identities.size() == 1 || dice.chance(copied)) {
                        draft.addMatch(previous, 0, register.retyped(entry), "the same entry");
                    }
                }
            }
        });
    }

    /** The same house numbers in streets whose names end alike, and the same address in two towns. */
    SyntheticList sameNumberOtherStreet() {
        String way = dice.oneOf("straat", "straße", "gatan", "vej", "weg", "laan", " Street", " Road");
        Column address = Column.of(
                "address",
                ColumnType.ADDRESS,
                (facts, pen) -> facts.fill(way.startsWith(" ") ? "<number> <street>" : "<street> <number>"));
        Spacing spacing = new Spacing(2);
        double repeated = dice.level(0, 0.1, 0.3);
        double copied = dice.level(0.05, 0.15, 0.4);
        return list.fill("place", List.of(address, Addresses.TOWN), (draft, turn) -> {
            Facts house = region.town().with("number", dice.between(1, 60) + dice.oneOf("", "", "", "a", "b"));
            int previous = -1;
            for (int streets = dice.between(1, 4); streets > 0; streets--) {
                Facts one = house.with(spacing.draw(
                                "<street>",
                                () -> Facts.NONE.with(
                                        "street",
                                        region.text(
                                                turn < 100
                                                        ? "{coined.family}"
                                                        : "{invented}{onset}{vowel}{syllable}"))))
                        .change("street", street -> street + way);
                previous = previous < 0 ? draft.add(0, one) : draft.addRival(previous, 0, one, "another street");
                if (turn == 0 || dice.chance(copied)) {
                    draft.addMatch(previous, 0, one.change("street", Text::upper), "the same address");
                }
                Facts elsewhere = one.with(region.town());
                if (dice.chance(repeated) && !elsewhere.get("town").equals(one.get("town"))) {
                    previous = draft.addRival(previous, 0, elsewhere, "another town");
                }
            }
        });
    }

    private List<String> some(String template, int draws) {
        return Stream.generate(() -> region.text(template))
                .limit(draws)
                .distinct()
                .toList();
    }

    private static List<Column> withProduct(String template, List<Column> extras) {
        return Stream.concat(
                        Stream.of(Column.of("product", ColumnType.TITLE, (facts, pen) -> facts.fill(template))),
                        extras.stream())
                .toList();
    }
}
