package likeness.synthetic;

import java.util.List;

/** Universities and laboratories in free text, with departments and cities around their names. */
record Institutions(Region region) implements Domain {
    @Override
    public String kind() {
        return "organisation";
    }

    @Override
    public Facts create() {
        return in(region.address().with("town", region.text("{town}")).with("nation", region.text("{~nation}")));
    }

    @Override
    public Facts lookAlike(Facts other) {
        return in(other);
    }

    @Override
    public String identity(Facts facts) {
        return facts.get("institution");
    }

    @Override
    public Facts sighting(Facts facts, double change) {
        Dice dice = region.dice();
        String name = facts.get("institution");
        Facts seen = facts.with("unit", region.text("{unit}"));
        if (Text.acronym(name).length() >= 3 && dice.chance(change * 0.6)) {
            return seen.with(
                    "affiliation",
                    seen.fill(dice.oneOf(
                            Text.acronym(name) + ", <town>",
                            "<unit>, " + Text.acronym(name) + " <town>",
                            "<institution> (" + Text.acronym(name) + ")")));
        }
        String text = seen.fill(region.text("{affiliation}"));
        return seen.with("affiliation", dice.chance(change) ? Text.vary(text, "short", dice) : text);
    }

    @Override
    public List<Column> layout() {
        Column affiliation =
                Column.plain("affiliation", ColumnType.ORGANISATION).essential();
        return region.dice().chance(0.8)
                ? List.of(affiliation)
                : List.of(affiliation, Column.plain("nation", ColumnType.PLACE).headed("country"));
    }

    private Facts in(Facts place) {
        return place.with("institution", place.fill(region.text("{~institution}")));
    }
}
