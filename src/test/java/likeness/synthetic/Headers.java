package likeness.synthetic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Names the columns of one source. */
final class Headers {
    private Headers() {}

    /** Synonyms in the given language, all in one casing. */
    static List<String> meaningful(List<Column> columns, Words language, Dice dice) {
        int casing = dice.below(9);
        List<String> headers = new ArrayList<>();
        Set<String> taken = new HashSet<>(Set.of("id"));
        for (Column column : columns) {
            List<String> synonyms = language.list("header." + column.key());
            String header = language.text(dice.favour(synonyms), dice);
            for (int attempt = 0; !taken.add(Text.lower(header)); attempt++) {
                header = language.text(dice.pick(synonyms), dice) + (attempt < 5 ? "" : " " + (attempt - 3));
            }
            headers.add(recase(header, casing));
        }
        return headers;
    }

    /** Names such as col3 and V2. */
    static List<String> meaningless(int count, Dice dice) {
        String prefix = dice.oneOf("col", "V", "field_", "Column ", "x", "attr", "F", "var", "Unnamed: ", "");
        int first = dice.below(2);
        return IntStream.range(0, count)
                .mapToObj(i -> prefix.isEmpty() ? Character.toString('A' + i) : prefix + (i + first))
                .toList();
    }

    private static String recase(String header, int casing) {
        return switch (casing) {
            case 0 -> Text.titleCase(header);
            case 1 -> Text.capitalise(header);
            case 2 -> Text.upper(header).replace(' ', '_');
            case 3 -> Text.titleCase(header).replace(" ", "");
            case 4 ->
                Text.initial(header) + Text.titleCase(header).replace(" ", "").substring(1);
            case 5 -> header;
            default -> header.replace(' ', '_');
        };
    }
}
