package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;

/** Spare parts, medicines, wines or clothes: few words and no codes, so that one size, strength or year makes another item. */
final class Stock implements Domain {
    private final Region region;
    private final String sort;

    /** With many items to a range, every word is common and only their combination is rare. */
    private final int itemsPerRange;

    private final List<Column> columns = new ArrayList<>();
    private int made;

    Stock(Region region) {
        this.region = region;
        Dice dice = region.dice();
        sort = dice.oneOf("part", "medicine", "wine", "garment");
        itemsPerRange = (int) dice.level(1, 4, 10, 15);
        boolean gradeApart = dice.chance(0.35);
        columns.add(Column.of(
                        "product",
                        ColumnType.TITLE,
                        (facts, pen) -> facts.change(
                                        "grade",
                                        grade -> pen.tends("closed units", 0.5) ? grade.replace(" ", "") : grade)
                                .fill(gradeApart ? "<range> <form>" : pen.style("stock")))
                .essential());
        if (gradeApart) {
            columns.add(Column.plain("grade", ColumnType.CATEGORY)
                    .headed(sort.equals("wine") ? "year" : "size")
                    .essential());
        }
        columns.addAll(dice.some(
                0.4,
                List.of(
                        Formats.amount("price", "money", dice.level(0.02, 0.2, 0.6)),
                        Column.plain("sector", ColumnType.CATEGORY),
                        Noise.SCORE)));
    }

    @Override
    public String kind() {
        return "product";
    }

    @Override
    public Facts create() {
        int rank = region.dice().below(3 + made++ / itemsPerRange);
        Facts range = Facts.NONE
                .with("range", region.coined("{stock." + sort + "}", rank))
                .with("sector", region.coined("{~sector}", rank))
                .with("price", region.dice().scale(2, 90));
        return redraw(redraw(range, "form"), "grade");
    }

    @Override
    public Facts lookAlike(Facts other) {
        made++;
        return redraw(other, region.dice().oneOf("grade", "grade", "form"));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<range> <grade> <form>");
    }

    @Override
    public List<Column> layout() {
        return columns;
    }

    private Facts redraw(Facts item, String fact) {
        return item.with(fact, region.text("{stock." + sort + "." + fact + "}"));
    }
}
