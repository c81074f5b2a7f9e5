package likeness.format.data;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import likeness.format.file.Json;
import likeness.format.file.Limits;
import likeness.format.file.Origin;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.InputException;

/** Reads dedupe's training file: a JSON object that lists pairs of records under {@code match} and {@code distinct}. */
public final class DedupeFile {
    private static final Pattern START =
            Pattern.compile("\\W*\\{\\s*\"(distinct|match|uncertain)\"\\s*:\\s*\\[\\s*(]|\\[|\\{\\s*\"__)");

    private final String name;
    private final TableBuilder records = new TableBuilder();
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final List<LabelledRecords.Group> groups = new ArrayList<>();

    private DedupeFile(String name) {
        this.name = name;
    }

    public static boolean recognises(Origin file) {
        return file.path().isPresent() && file.startsLike(START);
    }

    static LabelledRecords read(Origin file) {
        JsonNode json = Json.readTree(
                Json.mapper(),
                file,
                Limits.MODEL_BYTES,
                "a training file",
                fault -> new InputException("Cannot read " + file.name() + ": " + Json.describe(fault) + ".", fault));
        DedupeFile read = new DedupeFile(file.name());
        read.addPairs(json, "match", Answer.SAME);
        read.addPairs(json, "distinct", Answer.DIFFERENT);
        return new LabelledRecords(
                read.records.build(file.name(), List.copyOf(read.columns.keySet())),
                read.groups,
                "dedupe's training file");
    }

    private void addPairs(JsonNode json, String list, Answer answer) {
        for (int i = 0; i < json.path(list).size(); i++) {
            JsonNode pair = unwrapped(json.path(list).path(i));
            if (pair.size() != 2 || !pair.path(0).isObject() || !pair.path(1).isObject()) {
                throw new InputException(
                        name + ": entry " + (i + 1) + " of " + Wording.quote(list) + " is not a pair of records.");
            }
            groups.add(new LabelledRecords.Group(List.of(records.size(), records.size() + 1), answer));
            pair.forEach(this::addRecord);
        }
    }

    private void addRecord(JsonNode record) {
        for (Map.Entry<String, JsonNode> field : record.properties()) {
            int column = columns.computeIfAbsent(field.getKey(), unused -> columns.size());
            if (column >= Limits.COLUMNS) {
                throw Limits.tooManyColumns(name);
            }
            JsonNode value = unwrapped(field.getValue());
            for (JsonNode part : value.isArray() ? value : List.of(value)) {
                if (part.isValueNode() && !part.isNull() && !part.asText().isEmpty()) {
                    records.add(column, part.asText());
                }
            }
        }
        records.endRow(1);
    }

    /** Python's tuples and sets are saved as {@code {"__class__": "tuple", "__value__": [...]}}. */
    private static JsonNode unwrapped(JsonNode node) {
        return node.has("__class__") ? node.path("__value__") : node;
    }
}
