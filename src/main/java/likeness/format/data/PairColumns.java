package likeness.format.data;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.work.InputException;

/** The columns of a table of pairs; -1 for one that it lacks. */
record PairColumns(int left, int right, int leftSource, int rightSource, int label) {
    /** The names of the two id columns, with {@code %} for the usual names of an id or a source. */
    private static final List<List<String>> SIDES = List.of(
            List.of("left%", "right%"),
            List.of("ltable%", "rtable%"),
            List.of("%l", "%r"),
            List.of("%left", "%right"),
            List.of("l%", "r%"),
            List.of("%1", "%2"),
            List.of("%a", "%b"));

    private static final List<String> LABEL = List.of(
            "label",
            "clericalmatchscore",
            "gold",
            "goldlabel",
            "match",
            "ismatch",
            "same",
            "duplicate",
            "isduplicate",
            "matching",
            "answer");

    private static final List<String> COUNTER = List.of("id", "index", "pairid", "unnamed0");

    /** The columns, if the header names a left and a right id. */
    static Optional<PairColumns> named(Table table) {
        int[] ids =
                sides(table, Stream.concat(Columns.ID.stream(), Stream.of("")).toList());
        if (ids[0] < 0) {
            ids = magellansKeys(table);
        }
        int[] sources = sides(table, Columns.SOURCE);
        int label = Columns.find(table, LABEL);
        if (ids[0] >= 0 && label < 0 && table.columns().size() == 3 && !isCounter(table, 3 - ids[0] - ids[1])) {
            label = 3 - ids[0] - ids[1];
        }
        return ids[0] < 0
                ? Optional.empty()
                : Optional.of(new PairColumns(ids[0], ids[1], sources[0], sources[1], label));
    }

    /** Finds the columns by name, or else by position: two ids and a label, or Duke's sign, two ids and a number. */
    static PairColumns of(Table table) {
        int width = table.columns().size();
        return named(table).orElseGet(() -> {
            if (width >= 3
                    && table.size() > 0
                    && List.of("+", "-").contains(table.cell(0, 0).strip())) {
                return new PairColumns(1, 2, -1, -1, 0);
            }
            int label = Columns.find(table, LABEL);
            if (width < 2 || (width > 3 && label < 0) || (width == 2 && label >= 0)) {
                throw new InputException(table.name() + " has the columns " + Wording.quoteAll(table.columns())
                        + ", but pairs need left_id and right_id, and entities need id and entity.");
            }
            return new PairColumns(
                    label == 0 ? 1 : 0, label == 0 || label == 1 ? 2 : 1, -1, -1, label < 0 && width == 3 ? 2 : label);
        });
    }

    /** Whether the column numbers the table's own rows, as Magellan's {@code _id} and a data frame's index do. */
    static boolean isCounter(Table table, int column) {
        return COUNTER.contains(Columns.key(table.columns().get(column)));
    }

    /** Whether the header is that of Splink's table of labels. */
    boolean areSplinks(Table table) {
        return Columns.key(table.columns().get(left)).equals("uniqueidl");
    }

    /** Magellan puts a prefix before the name of each table's key, whatever that is, and lists the keys first. */
    private static int[] magellansKeys(Table table) {
        List<String> keys = table.columns().stream().map(Columns::key).toList();
        int[] found = Stream.of("ltable", "rtable")
                .mapToInt(prefix -> IntStream.range(0, keys.size())
                        .filter(column -> keys.get(column).startsWith(prefix))
                        .findFirst()
                        .orElse(-1))
                .toArray();
        return found[1] < 0 ? new int[] {-1, -1} : found;
    }

    private static int[] sides(Table table, List<String> names) {
        for (String name : names) {
            for (List<String> sides : SIDES) {
                int[] found = sides.stream()
                        .mapToInt(side -> Columns.find(table, List.of(side.replace("%", name))))
                        .toArray();
                if (found[0] >= 0 && found[1] >= 0) {
                    return found;
                }
            }
        }
        return new int[] {-1, -1};
    }
}
