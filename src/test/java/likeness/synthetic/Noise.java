package likeness.synthetic;

import java.time.LocalDateTime;
import java.util.List;
import java.util.UUID;

/** Columns that describe a row's entry, and say nothing of its entity. */
final class Noise {
    /** Left blank until the rows have their final order. */
    static final Column COUNTER = drawn("counter", ColumnType.NOISE, "");

    static final Column TIMESTAMP = time("timestamp", ColumnType.TIMESTAMP, "timestamp");
    static final Column DAY = time("day", ColumnType.DATE, "date");
    static final Column UPDATED = time("updated", ColumnType.DATE, "date");
    static final Column TOKEN = Column.of(
                    "token",
                    ColumnType.NOISE,
                    (facts, pen) -> new UUID(pen.dice().seed(), pen.dice().seed()).toString())
            .incidental();
    static final Column REFERENCE = Column.of(
                    "reference", ColumnType.NOISE, (facts, pen) -> pen.words().text(pen.style("reference"), pen.dice()))
            .incidental();
    static final Column REMARK = drawn("remark", ColumnType.NOISE, "{remark}");
    static final Column STATUS = category("status");
    static final Column OWNER = category("owner");
    static final Column ITEM = drawn("item", ColumnType.CATEGORY, "{~quality} {~goods}");
    static final Column AMOUNT = Column.of(
                    "amount",
                    ColumnType.AMOUNT,
                    (facts, pen) -> Formats.number(pen.dice().scale(3, 900), pen.style("money")))
            .incidental();
    static final Column SCORE = drawn("score", ColumnType.AMOUNT, "{score}");
    static final List<Column> ALL = List.of(
            COUNTER,
            TIMESTAMP,
            UPDATED,
            TOKEN,
            REFERENCE,
            REMARK,
            STATUS,
            OWNER,
            AMOUNT,
            SCORE,
            category("channel"),
            category("flag"),
            drawn("batch", ColumnType.CATEGORY, "import"));

    private Noise() {}

    private static Column drawn(String key, ColumnType type, String template) {
        return Column.of(key, type, (facts, pen) -> pen.words().text(template, pen.dice()))
                .incidental();
    }

    private static Column category(String key) {
        return Column.of(
                        key,
                        ColumnType.CATEGORY,
                        (facts, pen) -> pen.dice().favour(List.of(pen.style(key).split(",", -1))))
                .incidental();
    }

    private static Column time(String key, ColumnType type, String style) {
        return Column.of(key, type, (facts, pen) -> {
                    int seconds = (int) Dice.keyed(pen.habits(), key, 0).scale(2e6, 3e8);
                    return Formats.format(
                            LocalDateTime.of(2025, 11, 20, 0, 0)
                                    .minusSeconds(pen.dice().below(seconds)),
                            pen.style(style));
                })
                .incidental();
    }
}
