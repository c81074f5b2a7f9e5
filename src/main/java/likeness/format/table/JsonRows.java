package likeness.format.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.format.file.Limits;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.InputException;

/** Packs JSON objects into a table. A nested field becomes a column with a dotted name, and a list several cells. */
final class JsonRows {
    /** A node in the tree of JSON keys, which saves building the same dotted name for every row. */
    private static final class Field {
        private final String name;
        private final Map<String, Field> nested = new HashMap<>();
        private int column = -1;

        Field(String name) {
            this.name = name;
        }
    }

    /** How a file that is one object holds its rows: in the one list under this name or, given none, under their ids. */
    record Wrapper(Optional<String> list) {}

    private static final String AS_RECORDS = "Save it as records (orient=\"records\" in pandas), or as CSV.";
    private static final Pattern NUMBERED = Pattern.compile("(.*\\.)?\\d+");

    private final String name;
    private final JsonParser json;
    private final TableBuilder rows = new TableBuilder();
    private final List<String> columns = new ArrayList<>();
    private final Map<String, Integer> columnOfField = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Field root = new Field("");
    private int values;

    JsonRows(String name, JsonParser json) {
        this.name = name;
        this.json = json;
    }

    /** Reads every row, starting at the parser's current token. */
    Table read(Optional<Wrapper> wrapper) throws IOException {
        if (wrapper.isPresent()) {
            readWrapped(wrapper.get());
        } else {
            for (; json.currentToken() != null; json.nextToken()) {
                readRowOrList();
            }
        }
        if (wrapper.isPresent() ? wrapper.get().list().isEmpty() : rows.size() == 1) {
            refuseDataFrameColumns();
        }
        Table table = rows.build(name, columns);
        if (table.size() == 1
                && columns.size() > 1
                && IntStream.range(0, columns.size())
                        .allMatch(column -> table.cells(0, column).size() > 1)) {
            throw new InputException(name + " holds lists of values, not an object for each profile. " + AS_RECORDS);
        }
        return table;
    }

    /** By default a data frame is saved column by column, which would pass for a few profiles with numbers for fields. */
    private void refuseDataFrameColumns() {
        long numbered = columns.stream().filter(NUMBERED.asMatchPredicate()).count();
        if (numbered > 1 && numbered >= columns.size() - 1) {
            throw new InputException(name + " holds an object for each column, not for each profile. " + AS_RECORDS);
        }
    }

    private void readWrapped(Wrapper wrapper) throws IOException {
        Field id = new Field("id");
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String key = json.currentName();
            json.nextToken();
            if (wrapper.list().isEmpty()) {
                rows.add(columnOf(id), key);
                readRow();
            } else if (wrapper.list().get().equals(key)) {
                readRowOrList();
            } else {
                json.skipChildren();
            }
        }
    }

    private void readRowOrList() throws IOException {
        if (json.currentToken() == JsonToken.START_ARRAY) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                readRow();
            }
        } else {
            readRow();
        }
    }

    private void readRow() throws IOException {
        int line = json.currentTokenLocation().getLineNr();
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw new InputException(
                    place() + ": each profile must be an object, such as {\"id\": 1, \"name\": \"Ada\"}.");
        }
        if (rows.size() == Limits.ROWS) {
            throw Limits.tooManyRows(name);
        }
        values = 0;
        readValue(root);
        rows.endRow(line);
    }

    private void readValue(Field field) throws IOException {
        switch (json.currentToken()) {
            case START_OBJECT -> {
                while (json.nextToken() == JsonToken.FIELD_NAME) {
                    Field nested = field.nested.computeIfAbsent(
                            json.currentName(), key -> new Field(field == root ? key : field.name + "." + key));
                    json.nextToken();
                    readValue(nested);
                }
            }
            case START_ARRAY -> {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    readValue(field);
                }
            }
            case VALUE_NULL -> {}
            default -> {
                if (++values > Limits.VALUES_PER_PROFILE) {
                    throw Limits.tooManyValues(place());
                }
                if (json.getTextLength() > Limits.VALUE_LENGTH) {
                    throw Limits.tooLong(place());
                }
                rows.add(columnOf(field), json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
            }
        }
    }

    private int columnOf(Field field) {
        if (field.column < 0) {
            field.column = columnOfField.computeIfAbsent(field.name.strip(), name -> {
                columns.add(name);
                return columns.size() - 1;
            });
            if (field.column >= Limits.COLUMNS) {
                throw Limits.tooManyColumns(place());
            }
        }
        return field.column;
    }

    private String place() {
        return Wording.place(name, json.currentTokenLocation().getLineNr());
    }
}
