package likeness.lookup;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.schema.ColumnName;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.RowValues;
import likeness.store.TableBuilder;
import likeness.text.FoldedWords;
import likeness.work.Work;

/** Enough rows of a master to line a few queries' columns up with its fields, as one file with a column for each field. */
final class MasterSample {
    private static final int FAIR_ROWS = 400;

    /** A value that more rows have than this leads to none of them. */
    private static final int MOST_HOLDERS = 20;

    private static final int MOST_QUERIES = 100;
    private static final int ROWS_PER_TASK = 8192;

    private record Holder(long value, int profile) {}

    private MasterSample() {}

    /** A fair sample and, unless the columns' names say it all, the rows that share a rare value with a query. Those show which columns agree. */
    static ProfileFile of(Dataset master, ProfileFile queries, Work work) {
        boolean isEvident = master.size() <= FAIR_ROWS
                || Arrays.stream(queries.fieldColumns())
                        .allMatch(column ->
                                isNamedIn(master, queries.uses().get(column).field()));
        // Profiles are numbered by a hash, so the first are a fair sample.
        IntStream profiles = IntStream.concat(
                IntStream.range(0, Math.min(master.size(), FAIR_ROWS)),
                isEvident ? IntStream.empty() : sharingRareValues(master, queries, work));
        TableBuilder rows = new TableBuilder();
        FieldValueCursor values = new FieldValueCursor(master);
        profiles.distinct().forEach(profile -> {
            for (values.moveTo(profile); values.next(); ) {
                rows.add(values.field(), values.written());
            }
            rows.endRow(rows.size() + 1);
        });
        List<ColumnUse> uses = master.firstUses().stream()
                .map(use -> new ColumnUse(Role.FACT, use.field(), use.notation(), false, use.type()))
                .toList();
        return new ProfileFile(
                rows.build(master.files().get(0).table().name(), master.fields()), uses, master.chosenKind());
    }

    private static boolean isNamedIn(Dataset master, String column) {
        return master.fieldIndex(column) >= 0
                || master.fields().stream()
                                .map(ColumnName::of)
                                .filter(ColumnName.of(column)::agreesWith)
                                .count()
                        == 1;
    }

    private static IntStream sharingRareValues(Dataset master, ProfileFile queries, Work work) {
        LongSet wanted = new LongOpenHashSet();
        for (int row : queries.table().sample(MOST_QUERIES)) {
            forEachValue(queries, row, row + 1, (value, unused) -> wanted.add(value));
        }
        Map<Long, List<Holder>> holders = new TreeMap<>();
        for (int file = 0; file < master.files().size(); file++) {
            holdersIn(master, file, wanted, work)
                    .forEach(holder -> holders.computeIfAbsent(holder.value(), unused -> new ArrayList<>())
                            .add(holder));
        }
        return holders.values().stream()
                .filter(rows -> rows.size() <= MOST_HOLDERS)
                .flatMap(List::stream)
                .mapToInt(Holder::profile)
                .sorted();
    }

    private static Stream<Holder> holdersIn(Dataset master, int file, LongSet wanted, Work work) {
        ProfileFile rows = master.files().get(file);
        return work
                .mapRanges("Lining up columns", rows.table().size(), ROWS_PER_TASK, (from, to) -> {
                    List<Holder> found = new ArrayList<>();
                    forEachValue(rows, from, to, (value, row) -> {
                        if (wanted.contains(value)) {
                            found.add(new Holder(value, master.profileAt(file, row)));
                        }
                    });
                    return found;
                })
                .stream()
                .flatMap(List::stream);
    }

    private interface ValueAction {
        void accept(long hash, int row);
    }

    private static void forEachValue(ProfileFile file, int from, int to, ValueAction action) {
        RowValues values = new RowValues();
        FoldedWords words = new FoldedWords();
        for (int row = from; row < to; row++) {
            for (values.moveTo(file, row); values.next(); ) {
                action.accept(values.hash(words), row);
            }
        }
    }
}
