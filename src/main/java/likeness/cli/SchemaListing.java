package likeness.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import likeness.engine.ProfileSet;
import likeness.schema.SchemaWords;
import likeness.store.Dataset;
import likeness.text.EnumNames;

/** Prints what a set was taken to be: a line for each type, in the words that correct it. */
final class SchemaListing {
    private static final int MOST_NAMED = 8;

    private SchemaListing() {}

    static void print(ProfileSet set, Terminal terminal) {
        Dataset dataset = set.dataset();
        Map<String, List<String>> fieldsOfType = dataset.fieldsInColumnOrder().stream()
                .collect(Collectors.groupingBy(
                        field -> EnumNames.of(set.schema().type(dataset.fieldIndex(field))),
                        LinkedHashMap::new,
                        Collectors.toList()));
        terminal.print(
                "Understood as a list of %s:", SchemaWords.of(set.schema().kind()));
        fieldsOfType.forEach((type, fields) -> terminal.print("  %-12s  %s", type, named(fields)));
        terminal.print("To correct that, use --entity KIND or --type COLUMN=TYPE.");
    }

    private static String named(List<String> fields) {
        int more = fields.size() - MOST_NAMED;
        return more <= 0
                ? String.join(", ", fields)
                : String.join(", ", fields.subList(0, MOST_NAMED)) + " and " + more + " more";
    }
}
