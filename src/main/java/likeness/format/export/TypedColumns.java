package likeness.format.export;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.format.table.Sink;
import likeness.format.table.TypedCell;
import likeness.schema.ColumnName;
import likeness.schema.Meaning;
import likeness.schema.Schema;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Notation;
import likeness.text.NotationGuess;

/** Finds a dataset's columns of amounts and of dates, so that an export can hand their cells on as such. Codes stay text. */
public final class TypedColumns {
    private static final int SAMPLE_ROWS = 2_000;
    private static final int SHORTEST_CODE = 5;
    private static final Pattern LEADING_ZERO = Pattern.compile("0\\d.*");

    /** What exports put before a column's name. */
    private static final Pattern PREFIX = Pattern.compile("^(original|match|left|right)_");

    private static final Set<FieldType> AMOUNTS =
            Set.of(FieldType.NUMBER, FieldType.AMOUNT, FieldType.LATITUDE, FieldType.LONGITUDE);
    private static final Set<FieldType> DATES = Set.of(FieldType.BIRTH_DATE, FieldType.DATE, FieldType.TIMESTAMP);

    /** The types that leave it to the notation to tell. */
    private static final Set<FieldType> UNTOLD = Set.of(FieldType.PLAIN, FieldType.CATEGORY, FieldType.NOISE);

    /** By the name of a column or a field, how each file spells it: plain where it is text. */
    private final Map<String, Set<Notation>> notations = new HashMap<>();

    private TypedColumns(Dataset read) {
        Dataset dataset = read.withEachFile(TypedColumns::withIgnoredAsFacts);
        Schema schema = Schema.of(dataset);
        for (int f = 0; f < dataset.files().size(); f++) {
            ProfileFile file = dataset.files().get(f);
            List<List<String>> samples = file.table().sampleValues(SAMPLE_ROWS);
            for (int column : file.fieldColumns()) {
                String name = file.table().columns().get(column);
                ColumnUse use = file.uses().get(column);
                if (!samples.get(column).isEmpty()) {
                    Notation notation =
                            notation(name, use, schema.type(dataset.fieldOf(f, column)), samples.get(column));
                    Stream.of(name, use.field())
                            .forEach(key -> notations
                                    .computeIfAbsent(key, unused -> EnumSet.noneOf(Notation.class))
                                    .add(notation));
                }
            }
        }
    }

    /** A sink for tables whose columns are named as the dataset's are. It is the given one unless that keeps types. */
    public static Sink over(Sink sink, Dataset dataset) {
        if (!sink.keepsTypes()) {
            return sink;
        }
        TypedColumns typed = new TypedColumns(dataset);
        return (columns, rows, row, work) -> {
            List<Set<Notation>> ofColumn =
                    columns.stream().map(typed::notationsOf).toList();
            sink.write(columns, rows, i -> typedRow(row.apply(i), ofColumn), work);
        };
    }

    private Set<Notation> notationsOf(String column) {
        String name =
                notations.containsKey(column) ? column : PREFIX.matcher(column).replaceFirst("");
        Set<Notation> found = notations.getOrDefault(name, Set.of());
        return found.contains(Notation.PLAIN) ? Set.of() : found;
    }

    private static List<Object> typedRow(List<?> cells, List<Set<Notation>> ofColumn) {
        List<Object> typed = new ArrayList<>(cells);
        for (int column = 0; column < typed.size(); column++) {
            if (!ofColumn.get(column).isEmpty() && typed.get(column) instanceof String text) {
                // Where files spell a column differently, a cell has a value only if no two of them read it
                // differently.
                List<TypedCell> readings = ofColumn.get(column).stream()
                        .flatMap(notation -> TypedCell.of(text, notation).stream())
                        .distinct()
                        .toList();
                typed.set(column, readings.size() == 1 ? readings.get(0) : text);
            }
        }
        return typed;
    }

    private static Notation notation(String name, ColumnUse use, FieldType type, List<String> values) {
        Notation notation = use.notation();
        NotationGuess guess = NotationGuess.of(name, values, notation == Notation.DECIMAL_COMMA);
        if (guess.notation() == notation && guess.doubt().isPresent()) {
            // A guess that is good enough for comparing must not rewrite the user's data.
            return Notation.PLAIN;
        }
        if (notation.isDate()) {
            return DATES.contains(type) || UNTOLD.contains(type) ? notation : Notation.PLAIN;
        }
        if (use.type().isEmpty() && looksLikeCodes(ColumnName.of(name), values)) {
            return Notation.PLAIN;
        }
        if (notation == Notation.PLAIN) {
            boolean areWhole = values.stream().noneMatch(value -> value.contains(".") || value.contains(","));
            return AMOUNTS.contains(type) && areWhole ? Notation.DECIMAL_POINT : Notation.PLAIN;
        }
        return AMOUNTS.contains(type) || UNTOLD.contains(type) ? notation : Notation.PLAIN;
    }

    /** Digits are a code if their column is named as a key, has leading zeros, or keeps to one long length. */
    private static boolean looksLikeCodes(ColumnName name, List<String> values) {
        int length = values.get(0).length();
        boolean areFixed = length >= SHORTEST_CODE
                && values.stream()
                        .allMatch(value ->
                                value.length() == length && value.chars().allMatch(Character::isDigit));
        return values.stream().anyMatch(LEADING_ZERO.asMatchPredicate())
                || name.means(Meaning.KEY)
                || (areFixed && !name.means(Meaning.QUANTITY, Meaning.PRICE));
    }

    /** An amount is often ignored in matching, and is an amount all the same. */
    private static ProfileFile withIgnoredAsFacts(ProfileFile file) {
        List<ColumnUse> uses = new ArrayList<>(file.uses());
        List<List<String>> samples = file.table().sampleValues(SAMPLE_ROWS);
        for (int column = 0; column < uses.size(); column++) {
            ColumnUse use = uses.get(column);
            if (use.role() == Role.IGNORED) {
                Notation notation = use.notation() == Notation.PLAIN
                        ? NotationGuess.of(use.field(), samples.get(column), false)
                                .notation()
                        : use.notation();
                uses.set(column, new ColumnUse(Role.FACT, use.field(), notation, use.isChosen(), use.type()));
            }
        }
        return new ProfileFile(file.table(), uses, file.kind());
    }
}
