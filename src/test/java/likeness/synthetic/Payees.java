package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;

/** The lines of a bank statement or a ledger, each of which names a firm among a terminal's marks and numbers. */
final class Payees implements Domain {
    private final Region region;
    private final Firms firms;
    private final double clutter;
    private final List<Column> columns = new ArrayList<>();

    Payees(Region region) {
        this.region = region;
        Dice dice = region.dice();
        firms = new Firms(region, dice.oneOf("firm", "shop", "eatery"), 0);
        clutter = dice.level(0, 0.2, 0.4, 0.7);
        columns.add(Noise.DAY);
        columns.add(Column.of(
                        "firm",
                        ColumnType.ORGANISATION,
                        (facts, pen) -> pen.abbreviate(facts.fill("[<before> ]<stem>[ <trade>][ <form>][ <after>]")))
                .essential());
        columns.add(Noise.AMOUNT);
        columns.addAll(dice.some(0.25, List.of(Noise.REFERENCE, Noise.STATUS)));
    }

    @Override
    public String kind() {
        return firms.kind();
    }

    @Override
    public Facts create() {
        return firms.create();
    }

    @Override
    public Facts lookAlike(Facts other) {
        return firms.lookAlike(other);
    }

    @Override
    public String identity(Facts facts) {
        return firms.identity(facts);
    }

    @Override
    public Facts sighting(Facts firm, double change) {
        Dice dice = region.dice();
        return (dice.chance(clutter) ? firm.without("form") : firm)
                .with("before", dice.chance(clutter / 2) ? region.text("{payment.before}") : "")
                .with("after", dice.chance(clutter) ? region.text("{payment.after}") : "");
    }

    @Override
    public List<Column> layout() {
        return columns;
    }
}
