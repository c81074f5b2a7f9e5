package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Postal addresses: the columns that hold them, and lists of nothing else. */
final class Addresses implements Domain {
    static final Column LINE = Column.styled("address", ColumnType.ADDRESS);
    static final Column TOWN = Column.worded("town", ColumnType.PLACE);
    static final Column POSTCODE = Column.of("postcode", ColumnType.POSTCODE, (facts, pen) -> {
        String code = facts.get("postcode");
        return pen.tends("closed up", 0.2)
                ? code.replace(" ", "")
                : code
                        + (!code.isEmpty() && pen.words().equals(Words.ENGLISH) && pen.slips(0.3)
                                ? "-" + pen.dice().between(1000, 9999)
                                : "");
    });
    static final Column STATE = Column.of(
            "state",
            ColumnType.PLACE,
            (facts, pen) -> pen.tends("state codes", 0.6)
                    ? Text.vary(facts.get("state"), "state.codes", pen.dice())
                    : facts.get("state"));
    static final Column COUNTRY = Column.styled("country", ColumnType.PLACE);
    private static final Column WHOLE = Column.of(
            "whole address",
            ColumnType.ADDRESS,
            (facts, pen) -> facts.with("line", LINE.writer().apply(facts, pen)).fill(pen.style("whole address")));

    private final Region region;
    private final boolean located;

    Addresses(Region region) {
        this.region = region;
        located = region.dice().chance(0.2);
    }

    /** An address in one column, as a line with its town, or in small parts. */
    static List<Column> columns(Dice dice) {
        if (dice.chance(0.22)) {
            return List.of(WHOLE);
        }
        List<Column> columns = new ArrayList<>(
                dice.chance(0.85)
                        ? List.of(LINE)
                        : List.of(
                                Column.plain("number", ColumnType.ADDRESS),
                                Column.worded("street", ColumnType.ADDRESS),
                                Column.worded("flat", ColumnType.ADDRESS)));
        columns.addAll(dice.some(0.85, List.of(TOWN)));
        columns.addAll(dice.some(0.3, List.of(STATE)));
        columns.addAll(dice.some(0.75, List.of(POSTCODE)));
        columns.addAll(dice.some(0.08, List.of(COUNTRY)));
        return columns;
    }

    /** Latitude and longitude, apart or together. */
    static List<Column> coordinates(Dice dice) {
        return dice.chance(0.8)
                ? List.of(
                        Column.of("lat", ColumnType.LATITUDE, (facts, pen) -> degrees(facts, "lat", pen)),
                        Column.of("lon", ColumnType.LONGITUDE, (facts, pen) -> degrees(facts, "lon", pen)))
                : List.of(Column.of(
                        "point",
                        ColumnType.COORDINATES,
                        (facts, pen) -> Facts.NONE
                                .with("lat", degrees(facts, "lat", pen))
                                .with("lon", degrees(facts, "lon", pen))
                                .fill(pen.style("point"))));
    }

    private static String degrees(Facts facts, String key, Pen pen) {
        return facts.get(key).isEmpty()
                ? ""
                : Text.decimal(Double.parseDouble(facts.get(key)), Integer.parseInt(pen.style("precision")));
    }

    @Override
    public String kind() {
        return "place";
    }

    @Override
    public Facts create() {
        return region.address();
    }

    @Override
    public Facts lookAlike(Facts other) {
        Dice dice = region.dice();
        if (!other.get("flat").isEmpty() && dice.chance(0.8)) {
            return other.with("flat", region.text("{flat}"));
        }
        return dice.chance(0.8)
                ? other.with("number", other.number("number") + dice.between(1, 6))
                        .with(region.moved(other, 0.0005))
                : region.addressIn(other).with(other.only("number"));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<number> <street> <flat>");
    }

    @Override
    public List<Column> layout() {
        return Stream.concat(
                        columns(region.dice()).stream()
                                .map(column -> column.type() == ColumnType.ADDRESS ? column.essential() : column),
                        located ? coordinates(region.dice()).stream() : Stream.empty())
                .toList();
    }
}
