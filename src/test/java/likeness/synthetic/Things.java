package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Records of nothing in particular: codes, words and numbers under meaningless headers. */
final class Things implements Domain {
    private final Region region;
    private final Dice dice;
    private final List<Trait> traits = new ArrayList<>();

    /**
     * One column's values.
     *
     * @param variety how many values it has, or zero if each thing has its own
     */
    private record Trait(String fact, ColumnType type, String template, int variety, double drift) {}

    Things(Region region) {
        this.region = region;
        dice = region.dice();
        int count = dice.between(2, 11);
        for (int t = 0; t < count; t++) {
            // The first two are each thing's own, so that there is always something to go by.
            ColumnType type = dice.pick(
                    t < 2
                            ? List.of(ColumnType.IDENTIFIER, ColumnType.TITLE, ColumnType.TITLE)
                            : List.of(
                                    ColumnType.CATEGORY,
                                    ColumnType.CATEGORY,
                                    ColumnType.NUMBER,
                                    ColumnType.NUMBER,
                                    ColumnType.TITLE,
                                    ColumnType.TEXT,
                                    ColumnType.DATE));
            int variety =
                    t < 2 ? 0 : (int) (type == ColumnType.CATEGORY ? dice.scale(2, 60) : dice.level(0, 0, 100, 2000));
            traits.add(new Trait(
                    "t" + t,
                    type,
                    dice.pick(region.words().list("thing." + type.label())),
                    variety,
                    t < 2 ? 0 : dice.level(0, 0, 0.3, 1.5)));
        }
    }

    @Override
    public String kind() {
        return "other";
    }

    @Override
    public Facts create() {
        return redraw(Facts.NONE, trait -> true);
    }

    @Override
    public Facts lookAlike(Facts other) {
        return redraw(other, trait -> trait.variety() == 0 || dice.chance(0.25));
    }

    @Override
    public String identity(Facts facts) {
        return facts.get("t0");
    }

    @Override
    public Facts sighting(Facts thing, double change) {
        return redraw(thing, trait -> dice.chance(change * trait.drift()));
    }

    @Override
    public List<Column> layout() {
        return Dice.keyed(region.seed(), "order", 0).shuffled(traits).stream()
                .map(trait -> Column.plain(trait.fact(), trait.type()).essential())
                .toList();
    }

    @Override
    public Naming naming() {
        return Naming.MEANINGLESS;
    }

    private Facts redraw(Facts facts, Predicate<Trait> chosen) {
        Facts result = facts;
        for (Trait trait : traits.stream().filter(chosen).toList()) {
            result = result.with(
                    trait.fact(),
                    trait.variety() == 0
                            ? region.text(trait.template())
                            : region.ranked(trait.template(), trait.variety()));
        }
        return result;
    }
}
