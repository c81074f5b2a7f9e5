package likeness.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Every combination of the attributes in Kantardzic's table 13.4, classed by a concept planted for the learner to find. */
public final class TextbookTable {
    /** A row is C1 if it fits any of these, and otherwise C2. */
    public static final List<String> CONCEPT = List.of("x***s*", "*y*n**", "**n*uy");

    private static final List<String> COLUMNS = List.of("A1", "A2", "A3", "A4", "A5", "A6", "class");
    private static final List<String> DOMAINS = List.of("xyz", "xyz", "yn", "mnp", "rstu", "yn");
    private static final int TRAINING_ROWS = 288;

    private TextbookTable() {}

    static Map<String, String> files() {
        List<String> all = List.of("");
        for (String domain : DOMAINS) {
            all = all.stream()
                    .flatMap(start -> domain.chars().mapToObj(symbol -> start + (char) symbol))
                    .toList();
        }
        List<List<String>> rows =
                new Dice(1).shuffled(all).stream().map(TextbookTable::classed).toList();
        return Map.of(
                "train.csv", SampleFiles.csv(COLUMNS, rows.subList(0, TRAINING_ROWS)),
                "test.csv", SampleFiles.csv(COLUMNS, rows.subList(TRAINING_ROWS, rows.size())));
    }

    private static List<String> classed(String symbols) {
        List<String> row = new ArrayList<>(List.of(symbols.split("")));
        row.add(CONCEPT.stream().anyMatch(rule -> symbols.matches(rule.replace('*', '.'))) ? "C1" : "C2");
        return row;
    }
}
