package likeness.format.export;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.compare.Spellings;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.ProfileFile;
import likeness.text.Blanks;
import likeness.text.Wording;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/** Makes one row of each cluster, by a {@link Survivorship}. Safe on any thread. */
public final class MergedRows {
    private static final List<String> OURS = List.of("cluster_id", "profiles", "ids", "confidence");

    private static final Pattern EMAIL = Pattern.compile("[^@\\s,]+@([^@\\s,.]+\\.)+[^@\\s,.]+");

    /**
     * One value of a merged row.
     *
     * @param value text, or the number of a sum
     * @param from the profiles that gave it
     */
    public record Cell(Object value, List<Integer> from) {
        private static final Cell EMPTY = new Cell("", List.of());
    }

    /** A profile's cells under each merged column, as written. */
    private record Member(int profile, String[] texts) {}

    private final Dataset original;

    /** With every column read as a field, and so in its notation. */
    private final Dataset dataset;

    private final List<MergedColumn> columns;
    private final List<MergeLayout.Unit> units;
    private final Map<String, RowDates> dates = new HashMap<>();

    /** By file and merged column, what stands between the values of several columns. */
    private final String[][] separators;

    /** Refuses rules that name a column or a source which the data lacks. */
    public MergedRows(MergeLayout layout, Survivorship rules) {
        this.dataset = layout.every().dataset();
        this.original = layout.dataset();
        this.columns = layout.columns();
        this.units = layout.units(rules);
        Stream.concat(Stream.of(rules.usual()), rules.byColumn().values().stream())
                .forEach(survivor -> {
                    if (survivor.rule().goesByDate()) {
                        dates.computeIfAbsent(survivor.argument(), column -> new RowDates(layout.every(), column));
                    } else if (survivor.rule() == Survivor.Rule.PREFERRED_SOURCE
                            && !original.sources().contains(survivor.argument())) {
                        throw new InputException(
                                "There is no source " + Wording.quote(survivor.argument()) + ". The sources are "
                                        + Wording.quoteAll(original.sources())
                                        + ", and the other rules are commonest, longest, newest:COLUMN, oldest:COLUMN, sum and all.");
                    }
                });
        this.separators = IntStream.range(0, dataset.files().size())
                .mapToObj(file -> columns.stream()
                        .map(column -> column.isInParts(dataset, file) ? " " : OriginalColumns.BETWEEN_VALUES)
                        .toArray(String[]::new))
                .toArray(String[][]::new);
    }

    /** The merged values of these profiles, in the order of the layout's columns. */
    public List<Cell> merge(int[] profiles) {
        List<Member> members = Arrays.stream(dataset.sortedAsInFiles(profiles))
                .mapToObj(this::member)
                .toList();
        Spellings spellings = new Spellings();
        Cell[] cells = new Cell[columns.size()];
        Arrays.fill(cells, Cell.EMPTY);
        for (MergeLayout.Unit unit : units) {
            List<Member> filled = new ArrayList<>(members);
            filled.removeIf(member -> isBlank(member, unit));
            if (filled.isEmpty()) {
                continue;
            }
            int first = unit.columns().get(0);
            switch (unit.survivor().rule()) {
                case SUM -> cells[first] = new Cell(sum(filled, columns.get(first)), profilesOf(filled));
                case ALL -> cells[first] = all(filled, first, spellings);
                default -> take(filled.size() == 1 ? filled.get(0) : pick(filled, unit, spellings), unit, cells);
            }
        }
        return List.of(cells);
    }

    /** The profiles as exports name them: by id, after the source if there are several. */
    public String ids(List<Integer> profiles) {
        return profiles.stream()
                .map(profile ->
                        (original.sources().size() > 1 ? original.sources().get(original.sourceOf(profile)) + ":" : "")
                                + original.id(profile))
                .collect(Collectors.joining(OriginalColumns.BETWEEN_VALUES));
    }

    List<String> names() {
        return OriginalColumns.after(
                OURS, columns.stream().map(MergedColumn::name).toList());
    }

    /** The export's own cells, and then what the function makes of each merged value. */
    List<Object> row(Object clusterId, int[] members, double confidence, Function<Cell, Object> shown) {
        String ids = ids(IntArrayList.wrap(dataset.sortedAsInFiles(members)));
        List<Object> cells = new ArrayList<>(List.of(clusterId, members.length, ids, confidence));
        merge(members).forEach(cell -> cells.add(shown.apply(cell)));
        return cells;
    }

    private Member member(int profile) {
        int file = dataset.fileOf(profile);
        String[] written = new String[dataset.files().get(file).uses().size()];
        CellCursor cells = new CellCursor();
        for (cells.moveTo(dataset.files().get(file).table(), dataset.rowOf(profile)); cells.next(); ) {
            if (!cells.isBlank()) {
                written[cells.column()] = joined(written[cells.column()], OriginalColumns.BETWEEN_VALUES, cells.text());
            }
        }
        String[] texts = new String[columns.size()];
        for (int i = 0; i < texts.length; i++) {
            String text = null;
            for (int column : columns.get(i).columnsOfFile()[file]) {
                text = written[column] == null ? text : joined(text, separators[file][i], written[column]);
            }
            texts[i] = text == null ? "" : text;
        }
        return new Member(profile, texts);
    }

    private static String joined(@Nullable String first, String separator, String second) {
        return first == null ? second : first + separator + second;
    }

    private static boolean isBlank(Member member, MergeLayout.Unit unit) {
        for (int column : unit.columns()) {
            if (!member.texts()[column].isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private static void take(Member member, MergeLayout.Unit unit, Cell[] cells) {
        for (int column : unit.columns()) {
            if (!member.texts()[column].isEmpty()) {
                cells[column] = new Cell(member.texts()[column], List.of(member.profile()));
            }
        }
    }

    private Member pick(List<Member> members, MergeLayout.Unit unit, Spellings spellings) {
        // A placeholder survives only where no row has a real value.
        List<Member> real = members.stream()
                .filter(member -> !isPlaceholder(member, unit, spellings))
                .toList();
        List<Member> open = real.isEmpty() ? members : real;
        List<Candidate> candidates = open.stream()
                .map(member -> new Candidate(
                        member.profile(),
                        unit.columns().stream()
                                .map(column -> member.texts()[column])
                                .toList(),
                        LongArrayList.toList(
                                unit.columns().stream().mapToLong(column -> key(member, column, spellings)))))
                .toList();
        Candidate best =
                Candidate.best(candidates, order(unit, open), unit.survivor().rule() != Survivor.Rule.COMMONEST);
        return open.get(candidates.indexOf(best));
    }

    private boolean isPlaceholder(Member member, MergeLayout.Unit unit, Spellings spellings) {
        return unit.columns().stream()
                .allMatch(column -> member.texts()[column].isEmpty()
                        || (columns.get(column).type() != FieldType.NUMBER
                                && columns.get(column).type() != FieldType.AMOUNT
                                && columns.get(column).type() != FieldType.CATEGORY
                                && spellings.isPlaceholder(columns.get(column).type(), standard(member, column))));
    }

    /** The better candidate is the greater. */
    private Comparator<Candidate> order(MergeLayout.Unit unit, List<Member> members) {
        Survivor survivor = unit.survivor();
        boolean isEmail = columns.get(unit.columns().get(0)).type() == FieldType.EMAIL;
        if (survivor.rule().goesByDate()) {
            RowDates column = Objects.requireNonNull(dates.get(survivor.argument()));
            Map<Integer, String> dateOf =
                    members.stream().collect(Collectors.toMap(Member::profile, member -> column.of(member.profile())));
            Function<Candidate, String> date = candidate -> dateOf.getOrDefault(candidate.profile(), "");
            return Comparator.<Candidate, Boolean>comparing(
                            candidate -> !date.apply(candidate).isEmpty())
                    .thenComparing(
                            date,
                            survivor.rule() == Survivor.Rule.NEWEST
                                    ? Comparator.<String>naturalOrder()
                                    : Comparator.<String>reverseOrder());
        }
        return switch (survivor.rule()) {
            case LONGEST -> Comparator.comparingInt(Candidate::length);
            case PREFERRED_SOURCE ->
                Comparator.comparing(candidate -> original.sources()
                        .get(original.sourceOf(candidate.profile()))
                        .equals(survivor.argument()));
            // Of two emails the longer is often the one with the typo.
            default ->
                Comparator.comparing(candidate -> isEmail
                        && EMAIL.matcher(candidate.texts().get(0).strip()).matches());
        };
    }

    private Cell all(List<Member> members, int column, Spellings spellings) {
        LongSet seen = new LongOpenHashSet();
        List<Member> distinct = new ArrayList<>();
        for (Member member : members) {
            if (seen.add(key(member, column, spellings))) {
                distinct.add(member);
            }
        }
        return new Cell(
                distinct.stream()
                        .map(member -> member.texts()[column])
                        .collect(Collectors.joining(OriginalColumns.BETWEEN_VALUES)),
                profilesOf(distinct));
    }

    private BigDecimal sum(List<Member> members, MergedColumn merged) {
        Total total = new Total();
        for (Member member : members) {
            int row = dataset.rowOf(member.profile());
            ProfileFile file = dataset.files().get(dataset.fileOf(member.profile()));
            for (int column : merged.columnsOfFile()[dataset.fileOf(member.profile())]) {
                file.table().cells(row, column).stream()
                        .filter(text -> !Blanks.isBlank(text))
                        .forEach(text -> total.add(file, row, column, text));
            }
        }
        return total.sum();
    }

    private long key(Member member, int column, Spellings spellings) {
        return member.texts()[column].isEmpty()
                ? 0
                : spellings.key(columns.get(column).type(), standard(member, column));
    }

    /** Call it only for a value that the member has. */
    private String standard(Member member, int column) {
        int file = dataset.fileOf(member.profile());
        return dataset.files()
                .get(file)
                .uses()
                .get(columns.get(column).columnsOfFile()[file][0])
                .notation()
                .standard(member.texts()[column]);
    }

    private static List<Integer> profilesOf(List<Member> members) {
        return members.stream().map(Member::profile).toList();
    }
}
