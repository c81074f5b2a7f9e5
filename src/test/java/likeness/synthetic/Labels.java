package likeness.synthetic;

import java.util.List;
import java.util.function.Supplier;

/** One column of short labels, as people type them into a form. */
final class Labels implements Domain {
    private final Region region;
    private final String sort;
    private final Spacing spacing = new Spacing(1);

    Labels(Region region) {
        this.region = region;
        sort = region.dice().oneOf("town", "town", "team", "brand", "label", "label", "employer");
    }

    @Override
    public String kind() {
        return switch (sort) {
            case "town" -> "place";
            case "label" -> "other";
            default -> "organisation";
        };
    }

    @Override
    public Facts create() {
        return spaced(() -> region.text("{" + sort + "}"));
    }

    /** Shares a first word, and differs in a whole other one. */
    @Override
    public Facts lookAlike(Facts other) {
        List<String> words = Text.words(other.get(sort));
        Facts fresh = create();
        int space = fresh.get(sort).indexOf(' ');
        String label = words.get(0) + fresh.get(sort).substring(Math.max(0, space));
        return words.size() > 1 && space > 0 && spacing.claim(label) ? fresh.with(sort, label) : fresh;
    }

    @Override
    public String identity(Facts facts) {
        return facts.get(sort);
    }

    @Override
    public Facts sighting(Facts facts, double change) {
        return region.dice().chance(change) ? facts.change(sort, label -> Slips.typo(label, region.dice())) : facts;
    }

    @Override
    public List<Column> layout() {
        ColumnType type =
                switch (kind()) {
                    case "place" -> ColumnType.PLACE;
                    case "other" -> ColumnType.TITLE;
                    default -> ColumnType.ORGANISATION;
                };
        return List.of(Column.worded(sort, type).essential());
    }

    /** A long list uses up the short labels, and then takes longer ones. */
    private Facts spaced(Supplier<String> labels) {
        String label = labels.get();
        for (int attempt = 0; !spacing.claim(label); attempt++) {
            label = (attempt < 3 ? "" : region.text("{invented} ")) + labels.get();
        }
        return Facts.NONE.with(sort, label);
    }
}
