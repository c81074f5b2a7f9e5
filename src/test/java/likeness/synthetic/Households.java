package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;

/** Mailing lists in which a row stands for everyone at one address. */
record Households(Population population) implements Domain {
    @Override
    public String kind() {
        return "household";
    }

    @Override
    public Facts create() {
        return couple(population.person());
    }

    @Override
    public Facts lookAlike(Facts other) {
        Region region = population.region();
        return couple(
                region.dice().chance(0.7)
                        ? population.person(new Addresses(region).lookAlike(other), region.familyName())
                        : population.person(region.addressIn(other), other.get("family")));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<number> <street> <flat>");
    }

    @Override
    public Facts sighting(Facts home, double change) {
        Region region = population.region();
        return home.with(
                "household",
                home.fill(region.dice().chance(change * 2) ? region.text("{addressee}") : home.get("addressee")));
    }

    @Override
    public List<Column> layout() {
        Dice dice = population.region().dice();
        List<Column> columns = new ArrayList<>(
                List.of(Column.plain("household", ColumnType.FULL_NAME).essential()));
        Addresses.columns(dice).forEach(column -> columns.add(column.essential()));
        columns.addAll(dice.some(0.4, List.of(Formats.PHONE, Column.plain("members", ColumnType.NUMBER))));
        return columns;
    }

    @Override
    public Naming naming() {
        return Naming.MEANINGFUL;
    }

    private Facts couple(Facts head) {
        Region region = population.region();
        return head.with("partner", region.givenName(head.get("sex").equals("f") ? "m" : "f"))
                .with("addressee", region.text("{~addressee}"))
                .with("members", region.dice().between(2, 6));
    }
}
