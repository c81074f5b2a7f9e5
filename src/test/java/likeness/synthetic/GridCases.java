package likeness.synthetic;

import java.util.List;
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

    /** The same house numbers in streets whose names end alike, as they do where a street's name is one word. */
    SyntheticList sameNumberOtherStreet() {
        String way = dice.oneOf("straat", "straße", "gatan", "vej", "weg", "laan", " Street", " Road");
        Column address = Column.of(
                "address",
                ColumnType.ADDRESS,
                (facts, pen) -> facts.fill(way.startsWith(" ") ? "<number> <street>" : "<street> <number>"));
        Spacing spacing = new Spacing(2);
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
