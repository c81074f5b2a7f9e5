package likeness.format.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import likeness.format.file.Json;
import likeness.format.file.Limits;
import likeness.format.file.Origin;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/** Reads an object per row: from a JSON array, from JSON Lines, or from a single object that wraps the rows. */
final class JsonTable {
    /** A field and those nested in it, so that no dotted name is put together twice. */
    private static final class Field {
        private final String name;
        private final Map<String, Field> nested = new HashMap<>();
        private int column = -1;

        Field(String name) {
            this.name = name;
        }
    }

    /** How a file that is one object holds its rows: in the one list under this name or, given none, under their ids. */
    private record Wrapper(Optional<String> list) {}

    private static final int LONGEST_NAME = 1_000;
    private static final Pattern NUMBERED = Pattern.compile("(.*\\.)?\\d+");

    private final String name;
    private final JsonParser json;
    private final TableBuilder rows = new TableBuilder();
    private final List<String> columns = new ArrayList<>();
    private final Map<String, Integer> columnOfField = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Field root = new Field("");
    private int values;

    private JsonTable(String name, JsonParser json) {
        this.name = name;
        this.json = json;
    }

    static ReadTable read(Origin origin, Text text, Layout layout, Work work) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(Limits.JSON_NESTING)
                        .maxStringLength(Limits.VALUE_LENGTH)
                        .maxNameLength(LONGEST_NAME)
                        .build())
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
                .build();
        try (JsonParser json = factory.createParser(text)) {
            boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
            Optional<Wrapper> wrapped = isArray ? Optional.empty() : wrapper(factory, new Text(origin, layout, work));
            JsonTable reader = new JsonTable(origin.name(), json);
            if (wrapped.isPresent()) {
                reader.readWrapped(wrapped.get());
            } else {
                for (; json.currentToken() != null; json.nextToken()) {
                    reader.readRowOrList();
                }
            }
            if (wrapped.isPresent() ? wrapped.get().list().isEmpty() : reader.rows.size() == 1) {
                reader.refuseDataFrameColumns();
            }
            return new ReadTable(
                    reader.rows.build(origin.name(), reader.columns),
                    new Report(
                            isArray || wrapped.isPresent() ? "JSON" : "JSON Lines", Layout.AUTO, List.of(), List.of()));
        } catch (StreamConstraintsException e) {
            throw String.valueOf(e.getMessage()).contains("nesting")
                    ? Limits.exceeded(origin.name(), "the JSON is nested more than %s deep", Limits.JSON_NESTING)
                    : Limits.exceeded(
                            origin.name(),
                            "a value has more than %s characters, or a name or number more than 1,000",
                            Limits.VALUE_LENGTH);
        } catch (JsonProcessingException e) {
            throw new InputException("Cannot read " + origin.name() + ": " + Json.describe(e) + ".", e);
        }
    }

    /** Present if the file is one object, with no id, that has one list of objects or nothing but objects. */
    private static Optional<Wrapper> wrapper(JsonFactory factory, Text text) throws IOException {
        try (JsonParser json = factory.createParser(text)) {
            List<String> lists = new ArrayList<>();
            boolean hasId = false;
            boolean onlyObjects = true;
            int fields = 0;
            boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
            while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
                String field = json.currentName();
                hasId |= field.equalsIgnoreCase("id");
                fields++;
                onlyObjects &= json.nextToken() == JsonToken.START_OBJECT;
                if (json.currentToken() == JsonToken.START_ARRAY) {
                    if (json.nextToken() == JsonToken.START_OBJECT) {
                        lists.add(field);
                    }
                    while (json.currentToken() != JsonToken.END_ARRAY) {
                        json.skipChildren().nextToken();
                    }
                }
                json.skipChildren();
            }
            boolean wraps = lists.size() == 1 || (onlyObjects && fields > 1);
            return wraps && !hasId && json.nextToken() == null
                    ? Optional.of(new Wrapper(lists.stream().findFirst()))
                    : Optional.empty();
        }
    }

    /** By default a data frame is saved column by column, which would pass for a few profiles with numbers for fields. */
    private void refuseDataFrameColumns() {
        long numbered = columns.stream().filter(NUMBERED.asMatchPredicate()).count();
        if (numbered > 1 && numbered >= columns.size() - 1) {
            throw new InputException(
                    name
                            + " holds an object for each column, not for each profile. Save it as records (orient=\"records\" in pandas), or as CSV.");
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
