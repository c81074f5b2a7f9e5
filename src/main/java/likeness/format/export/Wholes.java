package likeness.format.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.schema.ColumnName;
import likeness.schema.Meaning;
import likeness.store.FieldType;
import likeness.text.Folding;

/** Finds the columns that make up one name or one address, whose values must come from one row. */
final class Wholes {
    private static final Set<FieldType> NAME_PARTS =
            Set.of(FieldType.GIVEN_NAME, FieldType.MIDDLE_NAME, FieldType.FAMILY_NAME, FieldType.NAME_SUFFIX);
    private static final Set<FieldType> ADDRESS_PARTS = Set.of(
            FieldType.ADDRESS,
            FieldType.POSTCODE,
            FieldType.PLACE,
            FieldType.LATITUDE,
            FieldType.LONGITUDE,
            FieldType.COORDINATES);

    /** The types that leave it to a column's name to say what it holds. */
    private static final Set<FieldType> VAGUE = Set.of(
            FieldType.PLAIN,
            FieldType.CATEGORY,
            FieldType.NUMBER,
            FieldType.AMOUNT,
            FieldType.IDENTIFIER,
            FieldType.NOISE,
            FieldType.TITLE,
            FieldType.TEXT);

    /** Words for a place or a name that is not the entity's present one. */
    private static final Pattern ANOTHER = Pattern.compile(
            "birth|geburt|\\b(born|national|citizen|prev|former|old\\b|maiden|spouse|partner|mother|father|emergency|nick)");

    /** Words that tell two addresses of one entity apart. */
    private static final Pattern PURPOSE =
            Pattern.compile("\\b(bill|invoice|ship|deliver|mail|home|work|office|business)");

    private static final Pattern WORD_BREAK = Pattern.compile("_|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final String ADDRESS = "address:";
    private static final String NAME = "name:";

    private Wholes() {}

    /** Every column's index, in one whole each. Most wholes are a single column. */
    static List<List<Integer>> of(List<MergedColumn> columns) {
        Map<String, List<Integer>> wholes = new LinkedHashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            wholes.computeIfAbsent(
                            wholeOf(columns.get(i), columns).orElse(Integer.toString(i)), unused -> new ArrayList<>())
                    .add(i);
        }
        // In "home_street, city, zip" the city and the zip are those of the home.
        List<Integer> plain = wholes.getOrDefault(ADDRESS, List.of());
        if (plain.stream().noneMatch(column -> columns.get(column).type() == FieldType.ADDRESS)) {
            wholes.entrySet().stream()
                    .filter(whole -> whole.getKey().startsWith(ADDRESS)
                            && PURPOSE.matcher(whole.getKey()).find())
                    .findFirst()
                    .ifPresent(first -> {
                        first.getValue().addAll(plain);
                        wholes.remove(ADDRESS);
                    });
        }
        return List.copyOf(wholes.values());
    }

    private static Optional<String> wholeOf(MergedColumn column, List<MergedColumn> all) {
        String words = Folding.fold(WORD_BREAK.matcher(column.name()).replaceAll(" "));
        String another = firstIn(ANOTHER, words);
        if (isOfAddress(column)) {
            return Optional.of(ADDRESS + (another.isEmpty() ? firstIn(PURPOSE, words) : another));
        }
        // A full name that another file gives in parts is a second form of the name, and stands on its own.
        if (isOfName(column) || (column.type() == FieldType.FULL_NAME && hasPartsBeside(column, all))) {
            return Optional.of(NAME + another);
        }
        return column.isPart() ? Optional.of("parts:" + column.field()) : Optional.empty();
    }

    private static boolean isOfAddress(MergedColumn column) {
        return ADDRESS_PARTS.contains(column.type())
                || isNamedFor(
                        column,
                        Meaning.STREET,
                        Meaning.HOUSE_NUMBER,
                        Meaning.POSTCODE,
                        Meaning.CITY,
                        Meaning.REGION,
                        Meaning.STATE,
                        Meaning.COUNTRY);
    }

    private static boolean isOfName(MergedColumn column) {
        return NAME_PARTS.contains(column.type())
                || (column.isPart() && column.type() == FieldType.FULL_NAME)
                || isNamedFor(
                        column, Meaning.GIVEN_NAME, Meaning.MIDDLE_NAME, Meaning.FAMILY_NAME, Meaning.NAME_SUFFIX);
    }

    private static boolean isNamedFor(MergedColumn column, Meaning... meanings) {
        return VAGUE.contains(column.type()) && ColumnName.of(column.name()).means(meanings);
    }

    /** Whether every file that has the full name has parts of it too. */
    private static boolean hasPartsBeside(MergedColumn fullName, List<MergedColumn> all) {
        return IntStream.range(0, fullName.columnsOfFile().length)
                .filter(fullName::isIn)
                .allMatch(file -> all.stream().anyMatch(other -> other.isIn(file) && isOfName(other)));
    }

    private static String firstIn(Pattern pattern, String words) {
        Matcher found = pattern.matcher(words);
        return found.find() ? found.group() : "";
    }
}
