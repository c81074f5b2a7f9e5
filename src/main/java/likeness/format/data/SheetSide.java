package likeness.format.data;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import likeness.history.Resemblance;
import likeness.history.RowMarker;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.Profile;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Blanks;
import likeness.text.FoldedWords;
import likeness.text.Notation;
import likeness.text.Wording;
import org.jspecify.annotations.Nullable;

/**
 * The left or the right rows of a table of answers. Where the table shows a row's values, they vouch for its id: the
 * list may have changed while the sheet was away, and an answer must never bind someone else.
 */
final class SheetSide {
    static final int NOT_FOUND = -1;

    /** A spreadsheet drops the zeros before an id of digits. */
    private static final int MOST_LOST_ZEROS = 12;

    private static final int SEVERAL = -2;
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?E\\+\\d+");

    private final Table table;
    private final Ids ids;
    private final Dataset dataset;
    private final int idColumn;
    private final IntUnaryOperator sourceOfLine;

    /** The table's column for each field that it shows. */
    private final Map<String, Integer> columnOfField = new LinkedHashMap<>();

    private final FoldedWords words = new FoldedWords();
    private @Nullable Long2IntMap byValues;
    private @Nullable Resemblance resemblance;

    /** {@code sourceOfLine} gives the source that a line names, or -1. */
    SheetSide(Table table, String prefix, int idColumn, IntUnaryOperator sourceOfLine, Ids ids) {
        this.table = table;
        this.ids = ids;
        this.dataset = ids.dataset();
        this.idColumn = idColumn;
        this.sourceOfLine = sourceOfLine;
        for (String field : dataset.fields()) {
            int column = table.columns().indexOf(prefix + field);
            if (column >= 0 && column != idColumn && !field.equals("source")) {
                columnOfField.put(field, column);
            }
        }
    }

    String id(int line) {
        return table.cell(line, idColumn).strip();
    }

    /** The profile that the line names. If its id is gone or is another's now, the one profile with all its values. */
    int profile(int line) {
        IntList named = withId(line);
        named.removeIf(profile -> !fits(line, profile));
        if (named.size() > 1) {
            return ids.find(id(line), NOT_FOUND, () -> Wording.place(table.name(), table.line(line)));
        }
        return named.isEmpty() ? withValues(line) : named.getInt(0);
    }

    private IntList withId(int line) {
        int source = sourceOfLine.applyAsInt(line);
        IntList found = IntList.of();
        for (int zeros = 0; found.isEmpty() && zeros <= MOST_LOST_ZEROS && !id(line).isEmpty(); zeros++) {
            String id = "0".repeat(zeros) + id(line);
            found = ids.withId(id);
            found.removeIf(profile -> source >= 0 && dataset.sourceOf(profile) != source);
        }
        return new IntArrayList(found);
    }

    /** Whether the profile is the row that the line shows, perhaps edited since. Without ids of its own, it must be unchanged. */
    private boolean fits(int line, int profile) {
        Profile now = dataset.profile(profile);
        Map<String, String> changed = new HashMap<>();
        columnOfField.forEach((field, column) -> {
            String shown = table.cell(line, column);
            if (!Blanks.isBlank(shown) && !couldBe(shown, String.join(" ", now.values(field)))) {
                changed.put(field, shown);
            }
        });
        ProfileFile file = dataset.files().get(dataset.fileOf(profile));
        if (changed.isEmpty() || file.columnOf(Role.ID) < 0) {
            return changed.isEmpty();
        }
        TableBuilder before = new TableBuilder();
        for (int column : file.fieldColumns()) {
            String field = dataset.fields().get(dataset.fieldOf(dataset.fileOf(profile), column));
            if (columnOfField.containsKey(field)
                    && !table.cell(line, Objects.requireNonNull(columnOfField.get(field)))
                            .isBlank()) {
                before.add(column, changed.getOrDefault(field, file.table().cell(dataset.rowOf(profile), column)));
            }
        }
        if (resemblance == null) {
            resemblance = new Resemblance(dataset, Schema.of(dataset));
        }
        ProfileFile shown = new ProfileFile(
                before.endRow(1).build(table.name(), file.table().columns()), file.uses());
        return resemblance.underSameId(
                        RowMarker.of(shown).marks(0), RowMarker.of(file).marks(dataset.rowOf(profile)))
                >= 0;
    }

    /** Whether a sheet shows the held value, perhaps cut short, or rewritten as a spreadsheet rewrites dates and numbers. */
    private boolean couldBe(String shown, String held) {
        return hash(shown) == hash(held)
                || shown.endsWith("…")
                || ROUNDED.matcher(shown).matches()
                || !Collections.disjoint(readings(shown), readings(held));
    }

    private static List<String> readings(String text) {
        return Arrays.stream(Notation.values())
                .map(notation -> notation.standard(text.strip()).replaceFirst("^[+0]+", ""))
                .toList();
    }

    private int withValues(int line) {
        if (columnOfField.isEmpty()) {
            return NOT_FOUND;
        }
        if (byValues == null) {
            byValues = new Long2IntOpenHashMap();
            for (int profile = 0; profile < dataset.size(); profile++) {
                Profile row = dataset.profile(profile);
                byValues.mergeInt(
                        key(field -> String.join(" ", row.values(field))), profile, (first, second) -> SEVERAL);
            }
        }
        long key = key(field -> table.cell(line, Objects.requireNonNull(columnOfField.get(field))));
        return Math.max(NOT_FOUND, byValues.getOrDefault(key, NOT_FOUND));
    }

    private long key(Function<String, String> valueOfField) {
        return columnOfField.keySet().stream()
                .map(valueOfField)
                .mapToLong(this::hash)
                .reduce(0, (key, next) -> HashCommon.murmurHash3(key + 1) + next);
    }

    private long hash(String text) {
        words.fold(text);
        return words.fingerprint();
    }
}
