package likeness.synthetic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Narrow lists of places, products and papers, each about one thing that a matcher must get right. */
record OtherCases(Case list) {
    SyntheticList houseNumbers() {
        Region region = list.region();
        Dice dice = region.dice();
        Spacing spacing = new Spacing(1);
        Column address =
                Column.of("address", ColumnType.ADDRESS, (facts, pen) -> facts.fill("<number> <side> <street> <way>"));
        return list.fill("place", List.of(address, Addresses.POSTCODE), (draft, turn) -> {
            Facts house = spacing.draw("<street>", () -> Facts.NONE.with("street", region.text("{coined.family}")))
                    .with(region.address().only("postcode"))
                    .with("side", dice.oneOf("North", "South", "East", "West"))
                    .with("way", dice.oneOf("Avenue", "Street", "Road", "Boulevard"))
                    .with("number", dice.between(100, 8999));
            int previous = -1;
            for (int n = dice.between(4, Math.max(4, Math.min(30, list.rows() / 5))); n > 0; n--) {
                house = house.with("number", house.number("number") + dice.between(1, 4));
                Facts one = house.change("side", Text::initial);
                Facts other = house.change("way", way -> Text.vary(way, "short", dice));
                boolean copied = previous < 0 || dice.chance(0.15);
                int row = previous < 0
                        ? draft.add(0, one)
                        : draft.addRival(previous, 0, copied || dice.chance(0.8) ? one : other, "next door");
                if (copied) {
                    draft.addMatch(row, 0, other, "address written otherwise");
                }
                previous = row;
            }
        });
    }

    SyntheticList townSpellings() {
        Region region = list.region();
        Dice dice = region.dice();
        Spacing spacing = new Spacing(3);
        UnaryOperator<String> casing = dice.chance(0.5) ? Text::lower : UnaryOperator.identity();
        return list.fill("place", List.of(Column.plain("town", ColumnType.PLACE)), (draft, turn) -> {
            Facts town = spacing.draw("<town>", () -> Facts.NONE.with("town", region.text("{long.town}")))
                    .change("town", casing);
            int previous = draft.add(0, town);
            if (turn > 0) {
                draft.mark(previous - 1, previous, "another town");
            }
            for (int more = dice.between(2, Math.max(2, Math.min(14, list.rows() / 3))); more > 0; more--) {
                Facts spelt = dice.chance(0.2) ? town : town.change("town", name -> Slips.typo(name, dice));
                previous = draft.addMatch(previous, 0, spelt, "misspelt town");
            }
        });
    }

    SyntheticList productVariants() {
        Region region = list.region();
        Dice dice = region.dice();
        Set<String> models = new HashSet<>();
        String noun = dice.oneOf("Smartphone", "Cell phone", "Tablet", "Handset");
        Column price = Formats.amount("price", "count", dice.level(0.04, 0.04, 0.15, 0.3));
        String shape = dice.oneOf("^%#", "^%#", "^^-%##", "^%##", "^^^%###");
        int spacing = (int) dice.level(3, 10, 10);
        Column terse = Column.of(
                "product", ColumnType.TITLE, (facts, pen) -> facts.fill("<range> <model> <memory>GB <colour>"));
        Column wordy = Column.of(
                "product",
                ColumnType.TITLE,
                (facts, pen) -> facts.fill(noun + " <range> <model> <memory> GB, <colour>"));
        return list.fill("product", List.of(terse, price), List.of(wordy, price), (draft, turn) -> {
            Facts phone;
            do {
                int brand = dice.below(5 + list.rows() / 400);
                phone = Facts.NONE
                        .with(
                                "range",
                                region.coined("{invented}", brand) + " " + region.coined("{line.word}", dice.below(8)))
                        .with("model", region.text(shape));
            } while (!models.add(phone.fill("<range> <model>")));
            phone = phone.with("memory", 32 << dice.below(5))
                    .with("colour", Text.lower(region.text("{~colour}")))
                    .with("price", dice.between(110, 990));
            if (turn % spacing == 0) {
                draft.addRival(
                        draft.add(0, phone),
                        1,
                        phone.change("model", model -> model + dice.oneOf("s", "e", "i", "x", "T")),
                        "trailing letter");
            } else if (turn == 1 || dice.chance(0.8)) {
                draft.addMatch(draft.add(0, phone), 1, phone, "one model in two shops");
            } else {
                draft.add(dice.below(2), phone);
            }
        });
    }

    SyntheticList partOneTwo() {
        Dice dice = list.region().dice();
        Papers papers = new Papers(list.region());
        Set<String> titles = new HashSet<>();
        // A row is cited in the style of an index, or in the style of its own journal.
        Column authors = Column.of(
                "authors",
                ColumnType.NAME_LIST,
                (facts, pen) -> Papers.AUTHORS
                        .writer()
                        .apply(
                                facts,
                                new Pen(
                                        pen.words(),
                                        dice,
                                        pen.habits() + facts.get("indexed").length(),
                                        0,
                                        0,
                                        true)));
        return list.fill(
                "publication",
                List.of(Papers.TITLE, authors, Papers.YEAR, Papers.VENUE, Papers.VOLUME, Papers.PAGES, Papers.DOI),
                (draft, turn) -> {
                    Facts paper = papers.create();
                    while (!titles.add(paper.get("title"))) {
                        paper = papers.create();
                    }
                    if (turn % 25 == 0) {
                        String[] parts = dice.oneOf(
                                        ". Part I: theory|. Part II: results",
                                        ", Part 1|, Part 2",
                                        ". I. Design|. II. Evaluation",
                                        " (Part I)| (Part II)")
                                .split("\\|", 2);
                        int page = paper.number("last page") + 1;
                        Facts sequel = papers.issue(paper, paper.number("year"))
                                .with("page", page)
                                .with("last page", page + dice.between(5, 20));
                        draft.addRival(
                                draft.add(0, paper.change("title", title -> title + parts[0])),
                                0,
                                sequel.change("title", title -> title + parts[1]),
                                "parts one and two");
                        return;
                    }
                    int row = draft.add(0, paper);
                    if (turn % 3 == 1) {
                        Facts indexed = paper.with("indexed", "yes")
                                .change("title", title -> dice.oneOf(Text.upper(title), Text.titleCase(title)) + ".")
                                .change("venue", venue -> Text.vary(venue, "short", dice));
                        draft.addMatch(
                                row, 0, dice.chance(0.6) ? indexed.without("doi") : indexed, "cited in two styles");
                    }
                });
    }
}
