package likeness.format.data;

import java.util.stream.IntStream;
import likeness.format.table.Source;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.work.Work;

/** The pairs that a source lists, in its order, as profiles of a dataset. */
public record ListedPairs(int[] left, int[] right) {
    /** Reads the two id columns of any supported table of pairs. A label column is not looked at. */
    public static ListedPairs read(Source source, Dataset dataset, Work work) {
        Ids ids = new Ids(dataset, work);
        Table table = TruthFile.table(source, ids, work).table();
        return table.size() == 0 ? new ListedPairs(new int[0], new int[0]) : of(table, PairColumns.of(table), ids);
    }

    static ListedPairs of(Table table, PairColumns columns, Ids ids) {
        int leftSource = leftSource(table, columns, ids);
        SourceNames names = new SourceNames(table, columns, ids);
        return new ListedPairs(
                side(table, columns.left(), columns.leftSource(), leftSource, names, ids),
                side(table, columns.right(), columns.rightSource(), leftSource < 0 ? -1 : 1 - leftSource, names, ids));
    }

    public int size() {
        return left.length;
    }

    /** The pairs, each packed by {@link Pair}. */
    public long[] pairs() {
        return IntStream.range(0, size())
                .mapToLong(i -> Pair.of(left[i], right[i]))
                .toArray();
    }

    private static int[] side(
            Table table, int idColumn, int sourceColumn, int usualSource, SourceNames names, Ids ids) {
        return IntStream.range(0, table.size())
                .map(row -> {
                    int named = sourceColumn < 0 ? -1 : names.of(table.cell(row, sourceColumn));
                    return ids.find(
                            table.cell(row, idColumn).strip(),
                            named < 0 ? usualSource : named,
                            () -> Wording.place(table.name(), table.line(row)));
                })
                .toArray();
    }

    /**
     * Where two sources have the same ids, a column keeps to one source, so that an unknown id is not taken for the other's.
     * This is the left column's: the first, unless more ids are found the other way round. It is -1 where that is not needed.
     */
    static int leftSource(Table table, PairColumns columns, Ids ids) {
        Dataset dataset = ids.dataset();
        if (dataset.sources().size() != 2 || !ids.repeat()) {
            return -1;
        }
        int first = dataset.sourceOf(dataset.inFileOrder(0));
        long[] found = new long[2];
        for (int row = 0; row < table.size(); row++) {
            ids.withId(table.cell(row, columns.left()).strip()).forEach(profile -> found[dataset.sourceOf(profile)]++);
            ids.withId(table.cell(row, columns.right()).strip())
                    .forEach(profile -> found[1 - dataset.sourceOf(profile)]++);
        }
        return found[1 - first] > found[first] ? 1 - first : first;
    }
}
