package likeness.synthetic;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;

/** Invoices, journeys or readings. The row is the entity, and the party to it comes back in many that are not it. */
final class Events implements Domain {
    private final Region region;
    private final Dice dice;
    private final String sort;
    private final int parties;
    private final int days;
    private final String numbering;
    private final List<Column> columns = new ArrayList<>();
    private int issued;

    Events(Region region) {
        this.region = region;
        dice = region.dice();
        sort = dice.oneOf("invoice", "journey", "reading");
        parties = (int) dice.level(4, 15, 60);
        days = (int) dice.level(sort.equals("reading") ? 10 : 200, 365, 1000);
        numbering = region.text("{event.numbering}");
        Column day =
                Column.of("event day", ColumnType.DATE, (facts, pen) -> Formats.format(time(facts), pen.style("date")));
        List<Column> telling =
                switch (sort) {
                    case "invoice" ->
                        List.of(
                                Column.plain("invoice", ColumnType.IDENTIFIER),
                                Column.worded("party", ColumnType.ORGANISATION).headed("firm"),
                                day,
                                Formats.amount("amount", "money", 0));
                    case "journey" ->
                        List.of(
                                Column.plain("party", ColumnType.CATEGORY).headed("journey"),
                                Column.plain("origin", ColumnType.PLACE),
                                Column.plain("destination", ColumnType.PLACE),
                                day);
                    default ->
                        List.of(
                                Column.plain("party", ColumnType.CATEGORY).headed("instrument"),
                                Column.of(
                                        "event time",
                                        ColumnType.DATE,
                                        (facts, pen) -> Formats.format(time(facts), pen.style("timestamp"))),
                                Column.plain("reading", ColumnType.NUMBER),
                                Column.plain("level", ColumnType.NUMBER).headed("reading"));
                };
        telling.forEach(column -> columns.add(column.essential()));
    }

    @Override
    public String kind() {
        return "other";
    }

    @Override
    public Facts create() {
        int party = dice.below(parties + issued / 50);
        return lookAlike(Facts.NONE
                .with("party", region.coined("{event." + sort + "}", party))
                .with("origin", region.coined("{town}", party % 5))
                .with("destination", region.coined("{town}", 5 + party % 7))
                .with("day", dice.below(days))
                .with("amount", dice.scale(10, 5000)));
    }

    /** The party's next event, which may be for the same amount. */
    @Override
    public Facts lookAlike(Facts other) {
        issued++;
        return other.with("invoice", numbering + (1000 + issued))
                .with("day", other.number("day") + (int) dice.level(sort.equals("reading") ? 0 : 1, 1, 7, 30))
                .with("hour", sort.equals("reading") ? dice.below(24) : 0)
                .with("amount", dice.chance(0.3) ? other.get("amount") : dice.scale(10, 5000))
                .with("reading", Text.decimal(dice.uniform(15, 25), 1))
                .with("level", dice.between(30, 60));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<party> <day> <hour>");
    }

    @Override
    public List<Column> layout() {
        return columns;
    }

    private static LocalDateTime time(Facts event) {
        return LocalDate.of(2021, 1, 1).plusDays(event.number("day")).atTime(event.number("hour"), 0);
    }
}
