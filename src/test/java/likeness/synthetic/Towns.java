package likeness.synthetic;

import java.util.List;
import java.util.stream.Stream;

/** Gazetteers: settlements with their coordinates, whose namesakes lie far apart. */
final class Towns implements Domain {
    private final Region region;
    private final Dice dice;
    private final double scatter;
    private final double unlocated;
    private final List<Column> details;

    Towns(Region region) {
        this.region = region;
        dice = region.dice();
        scatter = dice.level(0.001, 0.01, 0.04);
        unlocated = dice.level(0, 0, 0.1, 0.35);
        details = dice.some(
                0.25,
                List.of(
                        Addresses.STATE,
                        Column.plain("nation", ColumnType.PLACE).headed("country"),
                        Formats.amount("population", "count", 0.08),
                        Formats.amount("elevation", "count", 0.03)));
    }

    @Override
    public String kind() {
        return "place";
    }

    @Override
    public Facts create() {
        return Facts.NONE
                .with(
                        "town",
                        new Words(dice.oneOf(
                                        region.words().land(), region.words().land(), "us", "de", "es", "fr"))
                                .text("{town}", dice))
                .with("state", region.text("{state}"))
                .with("nation", region.text("{~nation}"))
                .with("lat", dice.uniform(-40, 65))
                .with("lon", dice.uniform(-125, 150))
                .with("population", dice.scale(200, 900_000))
                .with("elevation", dice.scale(2, 1800));
    }

    @Override
    public Facts lookAlike(Facts other) {
        if (dice.chance(0.4)) {
            return create().with(other.only("town")).with("namesake", "yes");
        }
        Facts neighbour = create().with(other.only("state", "nation")).with(region.moved(other, 0.4));
        return dice.chance(0.5)
                ? neighbour
                : neighbour.with(
                        "town",
                        region.text("{compass} ")
                                + Text.words(other.get("town"))
                                        .get(Text.words(other.get("town")).size() - 1));
    }

    @Override
    public String identity(Facts facts) {
        return facts.fill("<town>[ <namesake> <state>]");
    }

    @Override
    public Facts sighting(Facts town, double change) {
        boolean namesake = !town.get("namesake").isEmpty();
        Facts seen = !namesake && dice.chance(unlocated)
                ? town.without("lat", "lon")
                : town.with(region.moved(town, scatter));
        return seen.with("settlement", seen.fill(dice.chance(change * 1.5) ? region.text("{qualified}") : "<town>"));
    }

    @Override
    public List<Column> layout() {
        return Stream.of(
                        List.of(Column.worded("settlement", ColumnType.PLACE).essential()),
                        Addresses.coordinates(dice).stream()
                                .map(Column::essential)
                                .toList(),
                        details)
                .flatMap(List::stream)
                .toList();
    }
}
