package likeness.format.data;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.format.file.Origin;
import likeness.format.table.Layout;
import likeness.format.table.ReadTable;
import likeness.format.table.Source;
import likeness.store.Table;
import likeness.work.InputException;
import likeness.work.Work;

/** Tells which form a truth file has, and reads it. */
final class TruthFile {
    private static final int ROWS_TRIED = 200;
    private static final Pattern ENTITY_NAME =
            Pattern.compile(".*(entity|cluster|group|class|label|person|individual|identity|household|truth|gold).*");

    private TruthFile() {}

    /** Takes how to read a list of matches whose form does not say whether it has them all. */
    static OpenedTruth read(Source source, OpenedData data, Function<MatchList, OpenedTruth> ofBareMatches, Work work) {
        Optional<Origin> dedupes = source.file().filter(DedupeFile::recognises);
        if (dedupes.isPresent()) {
            return DedupeFile.read(dedupes.get()).open(data, work);
        }
        Ids ids = new Ids(data.dataset(), work);
        ReadTable read = table(source, ids, work);
        Table table = read.table();
        if (table.size() == 0) {
            throw new InputException(table.name() + " holds no truth: it has no rows.");
        }
        Optional<LabelledRecords> zinggs = ZinggFile.read(read);
        if (zinggs.isPresent()) {
            return zinggs.get().open(data, work);
        }
        int id = Columns.find(table, Columns.ID);
        int sourceColumn = Columns.find(table, Columns.SOURCE);
        int entity = Columns.find(table, Columns.ENTITY);
        if (PairColumns.named(table).isEmpty()) {
            List<Integer> others = IntStream.range(0, table.columns().size())
                    .filter(column -> column != id && column != sourceColumn && column != entity)
                    .boxed()
                    .toList();
            if (entity >= 0 && (id >= 0 || others.size() == 1)) {
                return EntityTruth.ofTable(table, id >= 0 ? id : others.get(0), entity, sourceColumn, ids, data);
            }
            if (id >= 0 && others.size() == 1 && !holdsPartners(table, id, others.get(0), ids)) {
                return EntityTruth.ofTable(table, id, others.get(0), sourceColumn, ids, data);
            }
            if (others.size() == 2 && table.columns().size() == 2 && !holdsPartners(table, 0, 1, ids)) {
                return EntityTruth.ofTable(table, 0, 1, -1, ids, data);
            }
        }
        PairColumns columns = PairColumns.of(table);
        ListedPairs pairs = ListedPairs.of(table, columns, ids);
        int label = Verdicts.column(table, columns);
        if (label >= 0) {
            return PairTruth.ofLabelledPairs(table, label, pairs, data);
        }
        MatchList matches = new MatchList(table.name(), pairs, data);
        return columns.areSplinks(table) ? matches.asSample("it has Splink's form") : ofBareMatches.apply(matches);
    }

    /** Reads the table. A first row that holds known ids is data, however much it looks like a header. */
    static ReadTable table(Source source, Ids ids, Work work) {
        ReadTable read = source.read(Layout.AUTO, work);
        Table table = read.table();
        boolean headerHoldsIds = read.report().layout().header() == Layout.Header.PRESENT
                && PairColumns.named(table).isEmpty()
                && Columns.find(table, Columns.ID) < 0
                && table.columns().stream().anyMatch(name -> !ids.withId(name).isEmpty());
        return headerHoldsIds ? source.read(Layout.AUTO.withHeader(Layout.Header.MISSING), work) : read;
    }

    /**
     * Whether the second column holds ids of other profiles, as in a list of matches. Entity numbers can look like ids,
     * but their table lists every profile once or has a header such as "cluster".
     */
    private static boolean holdsPartners(Table table, int first, int second, Ids ids) {
        int[] tried = table.sample(ROWS_TRIED);
        long known = Arrays.stream(tried)
                .filter(row -> !ids.withId(table.cell(row, second).strip()).isEmpty())
                .count();
        boolean listsEveryProfile = table.size() == ids.dataset().size()
                && IntStream.range(0, table.size())
                                .mapToObj(row -> table.cell(row, first))
                                .distinct()
                                .count()
                        == table.size();
        boolean namesEntities = namesEntities(table, second) && !namesEntities(table, first);
        return 2 * known >= tried.length && !listsEveryProfile && !namesEntities;
    }

    private static boolean namesEntities(Table table, int column) {
        return ENTITY_NAME.matcher(Columns.key(table.columns().get(column))).matches();
    }
}
