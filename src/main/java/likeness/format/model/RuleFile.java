package likeness.format.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import likeness.evaluate.RuleEvaluation;
import likeness.format.file.Json;
import likeness.format.file.Origin;
import likeness.format.table.Layout;
import likeness.format.table.Sink;
import likeness.score.rules.RuleText;
import likeness.score.rules.TableRules;
import likeness.store.CellCursor;
import likeness.store.Table;
import likeness.work.InputException;
import likeness.work.Work;

/** A table's rules as JSON that a person can read and edit, and the classes that they give as a table. */
public final class RuleFile {
    static final String KIND = "table-rules";
    private static final int FORMAT = 1;

    private RuleFile() {}

    public static TableRules read(Path path) {
        String name = Origin.of(path).name();
        JsonNode json = ModelFile.readTree(path);
        if (!json.path("kind").asText().equals(KIND) || json.path("format").asInt() != FORMAT) {
            throw new InputException(name + " is not a list of rules for a table, which has \"format\": " + FORMAT
                    + " and \"kind\": \"" + KIND + "\".");
        }
        try {
            return ModelFile.MAPPER.treeToValue(
                    json.<ObjectNode>deepCopy().retain("class_column", "columns", "numeric", "rules", "default"),
                    TableRules.class);
        } catch (JsonProcessingException e) {
            throw ModelFile.damaged(name, Json.describe(e), e);
        }
    }

    public static void write(Path path, TableRules rules) {
        ModelFile.writeTree(path, toJson(rules));
    }

    /** The layout for a table with this class column. A name other than "column N" shows that there is a header. */
    public static Layout layoutFor(String classColumn) {
        return classColumn.matches("|column \\d+") ? Layout.AUTO : Layout.AUTO.withHeader(Layout.Header.PRESENT);
    }

    /** The file's content. A caller may add properties, which reading ignores. */
    public static ObjectNode toJson(TableRules rules) {
        return ModelFile.MAPPER
                .createObjectNode()
                .put("format", FORMAT)
                .put("kind", KIND)
                .setAll(ModelFile.MAPPER.<ObjectNode>valueToTree(rules));
    }

    /** Each row as it was read, after the class that the rules give it and the rule that decides. */
    public static void writePredictions(Sink sink, RuleEvaluation applied, Work work) {
        Table table = applied.table();
        List<String> columns = new ArrayList<>(table.columns());
        columns.addAll(0, List.of(unused("predicted", columns), unused("rule", columns)));
        sink.write(
                columns,
                table.size(),
                row -> {
                    int slot = applied.deciding(row);
                    String[] cells = new String[columns.size()];
                    Arrays.fill(cells, "");
                    cells[0] = applied.rules().line(slot).then();
                    cells[1] = RuleText.name(slot, applied.rules().rules().size());
                    CellCursor cursor = new CellCursor();
                    for (cursor.moveTo(table, row); cursor.next(); ) {
                        int at = cursor.column() + 2;
                        cells[at] = cells[at].isEmpty() ? cursor.text() : cells[at] + "; " + cursor.text();
                    }
                    return Arrays.asList(cells);
                },
                work);
    }

    private static String unused(String name, List<String> taken) {
        return taken.contains(name) ? unused(name + "_", taken) : name;
    }
}
