package likeness.store;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * The profiles of one or more files. Profiles are numbered in the order of a hash of their values, not in file order,
 * so ties and samples come out the same however the rows were sorted. Identical profiles are adjacent.
 */
public final class Dataset implements SourceMap {
    /** So that a cluster's sources fit in the bits of one {@code long}. */
    public static final int MAX_SOURCES = 64;

    private final List<ProfileFile> files;
    private final int[] fileStart;
    private final ContentOrder order;
    private final int[] profileOfRow;
    private final Sources sources;
    private final List<String> fields;
    private final Map<String, Integer> fieldOfKey = new HashMap<>();
    private final int[][] fieldOfColumn;

    /** Empty unless the dataset is {@linkplain #inBlocks in blocks}. */
    private final int[] blockOfProfile;

    private Dataset(List<ProfileFile> files, int[] fileStart, ContentOrder order, int[] blockOfProfile) {
        this.blockOfProfile = blockOfProfile;
        this.files = List.copyOf(files);
        this.fileStart = fileStart;
        this.order = order;
        this.profileOfRow = new int[order.rows().length];
        for (int profile = 0; profile < profileOfRow.length; profile++) {
            profileOfRow[order.rows()[profile]] = profile;
        }
        this.sources = Sources.of(files, fileStart, order.rows());
        Map<String, String> byKey = new TreeMap<>();
        files.stream()
                .flatMap(file -> file.uses().stream())
                .filter(use -> use.role() == Role.FACT)
                .forEach(use -> byKey.putIfAbsent(Folding.nameKey(use.field()), use.field()));
        this.fields = List.copyOf(byKey.values());
        byKey.keySet().forEach(key -> fieldOfKey.put(key, fieldOfKey.size()));
        this.fieldOfColumn = files.stream()
                .map(file -> file.uses().stream()
                        .mapToInt(use -> use.role() == Role.FACT ? fieldIndex(use.field()) : -1)
                        .toArray())
                .toArray(int[][]::new);
    }

    public static Dataset of(List<ProfileFile> files, Work work) {
        int[] fileStart = new int[files.size() + 1];
        for (int file = 0; file < files.size(); file++) {
            fileStart[file + 1] = fileStart[file] + files.get(file).table().size();
        }
        return new Dataset(files, fileStart, ContentOrder.of(files, fileStart, work), new int[0]);
    }

    /** The same profiles under the same numbers, with the values of these fields alone. */
    public Dataset withOnlyFields(Set<String> kept) {
        Set<String> keys = kept.stream().map(Folding::nameKey).collect(Collectors.toSet());
        return changed((column, use) ->
                keys.contains(Folding.nameKey(use.field())) ? use : ColumnUse.of(Role.IGNORED, use.field()));
    }

    /**
     * A dataset with the same fields, whose one profile has these values. Each is read in the notation of the first
     * column that has its field.
     */
    public Dataset withOnlyProfile(List<FieldValue> values) {
        TableBuilder row = new TableBuilder();
        for (FieldValue value : values) {
            int field = fieldIndex(value.field());
            if (field < 0) {
                throw new InputException("The list has no column " + Wording.quote(value.field())
                        + " to compare. It has " + Wording.quoteAll(fieldsInColumnOrder()) + ".");
            }
            row.add(field, value.value());
        }
        Table table = row.endRow(1).build("query", fields);
        return of(List.of(new ProfileFile(table, firstUses(), chosenKind())), Work.onThreads(1));
    }

    /** For each field, the use of the first column that has it. */
    public List<ColumnUse> firstUses() {
        Map<Integer, ColumnUse> useOfField = new TreeMap<>();
        for (int file = 0; file < files.size(); file++) {
            for (int column : files.get(file).fieldColumns()) {
                useOfField.putIfAbsent(
                        fieldOf(file, column), files.get(file).uses().get(column));
            }
        }
        return List.copyOf(useOfField.values());
    }

    /** The same profiles under the same numbers, after a file with no rows. Its columns come first in {@link #withOnlyProfile}. */
    public Dataset afterColumnsOf(ProfileFile file) {
        ProfileFile empty = new ProfileFile(file.table().head(0), file.uses(), file.kind());
        return new Dataset(
                Stream.concat(Stream.of(empty), files.stream()).toList(),
                IntStream.concat(IntStream.of(0), Arrays.stream(fileStart)).toArray(),
                order,
                blockOfProfile);
    }

    /** The same profiles under the same numbers, with each column's field chosen from its name and present use. */
    public Dataset withFieldNames(BiFunction<String, ColumnUse, String> field) {
        return changed((column, use) -> use.withField(field.apply(column, use)));
    }

    private Dataset changed(BiFunction<String, ColumnUse, ColumnUse> change) {
        return withEachFile(file -> file.withFields(change));
    }

    /** The same profiles under the same numbers, with other uses of each file's columns. The tables must stay. */
    public Dataset withEachFile(UnaryOperator<ProfileFile> change) {
        List<ProfileFile> changed = files.stream().map(change).toList();
        return changed.equals(files) ? this : new Dataset(changed, fileStart, order, blockOfProfile);
    }

    /** The same profiles, of which only those in one block may match. An empty array stands for one block of all. */
    public Dataset inBlocks(int[] blocks) {
        return Arrays.equals(blocks, blockOfProfile) ? this : new Dataset(files, fileStart, order, blocks);
    }

    public boolean hasBlocks() {
        return blockOfProfile.length > 0;
    }

    public int blockOf(int profile) {
        return hasBlocks() ? blockOfProfile[profile] : 0;
    }

    /** The field of each value column that is not read under its own name. */
    public Map<String, String> aliases() {
        Map<String, String> aliases = new TreeMap<>();
        for (ProfileFile file : files) {
            for (int column = 0; column < file.uses().size(); column++) {
                ColumnUse use = file.uses().get(column);
                String name = file.table().columns().get(column);
                if (use.role() == Role.FACT && !Folding.nameKey(name).equals(Folding.nameKey(use.field()))) {
                    aliases.put(name, use.field());
                }
            }
        }
        return aliases;
    }

    /** What the user said that the list is about. Where files differ, the first counts. */
    public Optional<EntityKind> chosenKind() {
        return files.stream().flatMap(file -> file.kind().stream()).findFirst();
    }

    public int size() {
        return profileOfRow.length;
    }

    public List<ProfileFile> files() {
        return files;
    }

    /** The fields of the values, in alphabetical order, so that the order of columns changes no result. */
    public List<String> fields() {
        return fields;
    }

    /** The fields as people expect to read them. */
    public List<String> fieldsInColumnOrder() {
        return Arrays.stream(fieldOfColumn)
                .flatMapToInt(Arrays::stream)
                .filter(field -> field >= 0)
                .distinct()
                .mapToObj(fields::get)
                .toList();
    }

    /** The index of the field, however it is cased or spaced, or -1. */
    public int fieldIndex(String field) {
        return fieldOfKey.getOrDefault(Folding.nameKey(field), -1);
    }

    /** The index of a column's field, or -1 if the column holds no values. */
    public int fieldOf(int file, int column) {
        return fieldOfColumn[file][column];
    }

    public int fileOf(int profile) {
        return ContentOrder.fileOf(fileStart, order.rows()[profile]);
    }

    public int rowOf(int profile) {
        return order.rows()[profile] - fileStart[fileOf(profile)];
    }

    public int profileAt(int file, int row) {
        return profileOfRow[fileStart[file] + row];
    }

    /** The profile that stands at this position when the files' rows are listed one after another. */
    public int inFileOrder(int position) {
        return profileOfRow[position];
    }

    /** A copy of the profiles, in the order in which their rows stand in the files. */
    public int[] sortedAsInFiles(int... profiles) {
        int[] sorted = profiles.clone();
        IntArrays.quickSort(sorted, (a, b) -> order.rows()[a] - order.rows()[b]);
        return sorted;
    }

    public String id(int profile) {
        return files.get(fileOf(profile)).id(rowOf(profile));
    }

    /** Such as "Ann Lee (7) and Anne Lee (9)". */
    public String nameOfPair(long pair) {
        return Arrays.stream(sortedAsInFiles(Pair.left(pair), Pair.right(pair)))
                .mapToObj(index -> profile(index).nameAndId())
                .collect(Collectors.joining(" and "));
    }

    @Override
    public List<String> sources() {
        return sources.names();
    }

    @Override
    public int sourceOf(int profile) {
        return sources.ofProfile()[profile];
    }

    /**
     * A hash of the profile's folded values, the same in any file that holds them under the same column names. It is
     * blind to signs, so only {@link #firstCopy} tells which profiles are identical.
     */
    public long fingerprint(int profile) {
        return order.fingerprints()[profile];
    }

    /** The first of the profiles that hold the same values under the same fields as this one. */
    public int firstCopy(int profile) {
        return order.firstCopies()[profile];
    }

    /** Whether the profile is identical to one of another dataset. */
    public boolean isCopyOf(int profile, Dataset other, int otherProfile) {
        return fingerprint(profile) == other.fingerprint(otherProfile)
                && content(profile).equals(other.content(otherProfile));
    }

    private String content(int profile) {
        return new RowContent(files.get(fileOf(profile))).of(rowOf(profile));
    }

    public boolean hasValues(int profile) {
        return fingerprint(profile) != 0;
    }

    /** A hash of all profiles' values, whatever their order. */
    public long fingerprint() {
        return Arrays.stream(order.fingerprints()).reduce(0, (hash, next) -> HashCommon.murmurHash3(hash + next));
    }

    public Profile profile(int index) {
        List<FieldValue> values = new ArrayList<>();
        FieldValueCursor cursor = new FieldValueCursor(this);
        for (cursor.moveTo(index); cursor.next(); ) {
            values.add(new FieldValue(fields.get(cursor.field()), cursor.written()));
        }
        return new Profile(index, id(index), sources().get(sourceOf(index)), values);
    }
}
