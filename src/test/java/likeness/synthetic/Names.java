package likeness.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Columns that hold people's names. */
final class Names {
    static final Column GIVEN = Column.of("given", ColumnType.GIVEN_NAME, (facts, pen) -> facts.get("given"))
            .essential();
    static final Column MIDDLE = Column.of("middle", ColumnType.MIDDLE_NAME, Names::middle);
    static final Column FAMILY = Column.plain("family", ColumnType.FAMILY_NAME).essential();
    static final Column FAMILY_AND_SUFFIX = Column.of(
                    "family", ColumnType.FAMILY_NAME, (facts, pen) -> facts.fill("<family>[ <suffix>]"))
            .essential();
    static final Column SUFFIX = Column.plain("suffix", ColumnType.NAME_SUFFIX).essential();
    /** Given and family name in that order, and nothing else. */
    static final Column PLAIN = Column.of(
                    "name", ColumnType.FULL_NAME, (facts, pen) -> facts.fill("<given> <family>[ <suffix>]"))
            .essential();

    static final Column FULL = Column.of(
                    "name",
                    ColumnType.FULL_NAME,
                    (facts, pen) -> facts.with("middle", pen.tends("middle names", 0.35) ? middle(facts, pen) : "")
                            .with("honorific", pen.tends("honorifics", 0.1) ? facts.get("honorific") : "")
                            .fill(pen.style("name")))
            .essential();

    private Names() {}

    /** A name in one column, in parts, or both. */
    static List<Column> columns(boolean middle, double wholeShare, Dice dice) {
        if (dice.chance(wholeShare)) {
            return List.of(FULL);
        }
        boolean suffix = dice.chance(0.12);
        List<Column> columns = new ArrayList<>(middle ? List.of(GIVEN, MIDDLE) : List.of(GIVEN));
        columns.add(dice.chance(0.2) ? 0 : columns.size(), suffix ? FAMILY : FAMILY_AND_SUFFIX);
        if (suffix) {
            columns.add(SUFFIX);
        }
        if (dice.chance(0.12)) {
            columns.add(0, FULL);
        }
        return columns;
    }

    /** Writes the fact "authors", which holds "Given/Family" names joined by semicolons. */
    static Column list(String key) {
        return Column.of(key, ColumnType.NAME_LIST, (facts, pen) -> {
            String style = pen.style("author");
            List<String> names = Arrays.stream(facts.get("authors").split(";", -1))
                    .map(name -> name.split("/", 2))
                    .map(name -> style.replace("<given>", name[0])
                            .replace("<initial>", Text.initial(name[0]))
                            .replace("<family>", name[1]))
                    .toList();
            if (names.size() > 2 && pen.tends("et al", 0.12)) {
                return names.get(0) + " et al.";
            }
            List<String> ordered = pen.tends("any order", 0.12) ? pen.dice().shuffled(names) : names;
            String separator = style.contains(",") ? "; " : ", ";
            int last = ordered.size() - 1;
            return last > 0 && pen.tends("and", 0.3)
                    ? String.join(separator, ordered.subList(0, last)) + " and " + ordered.get(last)
                    : String.join(separator, ordered);
        });
    }

    private static String middle(Facts facts, Pen pen) {
        return pen.tends("middle initials", 0.55) || pen.slips(1)
                ? Text.initial(facts.get("middle"))
                : facts.get("middle");
    }
}
