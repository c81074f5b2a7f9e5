package likeness.format.export;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.cluster.ClusterIds;
import likeness.format.table.Layout;
import likeness.format.table.Sink;
import likeness.format.table.Source;
import likeness.history.Ledger;
import likeness.history.Roster;
import likeness.history.RowMarker;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/** Reads an export of clusters back, as the {@link Ledger} that the next one continues. */
public final class EarlierExport {
    /**
     * An export shows which ids were used only if its highest is still some cluster's. Otherwise it has this as a last
     * column, so that a chain of exports never gives an id twice.
     */
    private static final String HIGHEST = "highest_cluster_id";

    /** A data frame may have written a whole number as a decimal. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,10}(\\.0+)?");
    /** The apostrophe that an export puts before what looks like a formula. */
    private static final Pattern GUARD = Pattern.compile("^'(?='*[=+\\-@])");

    private static final Pattern RENAMED =
            Pattern.compile("^original_(?=(id|source|cluster_id|confidence)$)", Pattern.CASE_INSENSITIVE);

    private EarlierExport() {}

    public static Ledger read(Source source, Work work) {
        Table table =
                source.read(Layout.AUTO.withHeader(Layout.Header.PRESENT), work).table();
        List<String> names = table.columns().stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
        int id = names.indexOf("id");
        int origin = names.indexOf("source");
        int cluster = names.indexOf("cluster_id");
        if (id < 0 || cluster < 0) {
            throw new InputException(table.name()
                    + " is not an export of clusters: it needs the columns \"id\" and \"cluster_id\", and has "
                    + Wording.quoteAll(table.columns()) + ". Give the file with a row for each profile.");
        }
        int highestColumn = Math.max(names.indexOf(HIGHEST), names.indexOf("original_" + HIGHEST));
        RowMarker marker = new RowMarker(
                table,
                column -> Optional.of(
                                RENAMED.matcher(table.columns().get(column)).replaceFirst(""))
                        .filter(name ->
                                column != highestColumn && !Exports.CLUSTER_COLUMNS.contains(names.get(column))));
        Roster.Builder rows = new Roster.Builder();
        int[] ids = new int[table.size()];
        int highest = 0;
        for (int row = 0; row < ids.length; row++) {
            rows.add(text(table, row, origin), text(table, row, id), marker.marks(row));
            ids[row] = number(table, row, cluster);
            highest = Math.max(
                    highest,
                    text(table, row, highestColumn).isEmpty()
                            ? ids[row]
                            : Math.max(ids[row], number(table, row, highestColumn)));
        }
        return new Ledger(0, rows.build(), ids, new int[0], highest);
    }

    /** The sink, with the column of the highest id added if the ids do not show it. */
    static Sink notingHighest(ClusterIds ids, Sink sink) {
        if (ids.showsHighest()) {
            return sink;
        }
        return (columns, rows, row, work) -> sink.write(
                OriginalColumns.after(columns, List.of(HIGHEST)),
                rows,
                index -> Stream.<Object>concat(row.apply(index).stream(), Stream.of(ids.highest()))
                        .toList(),
                work);
    }

    private static String text(Table table, int row, int column) {
        String text = column < 0 ? "" : table.cell(row, column).strip();
        return text.startsWith("'") ? GUARD.matcher(text).replaceFirst("") : text;
    }

    private static int number(Table table, int row, int column) {
        String text = text(table, row, column);
        if (!WHOLE_NUMBER.matcher(text).matches() || Double.parseDouble(text) > Integer.MAX_VALUE) {
            throw new InputException(Wording.place(table.name(), table.line(row)) + " has " + Wording.quote(text)
                    + " as its " + table.columns().get(column) + ". It must be a whole number, as Likeness wrote it.");
        }
        return (int) Double.parseDouble(text);
    }
}
