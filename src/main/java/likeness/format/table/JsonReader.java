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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import likeness.format.file.Json;
import likeness.format.file.Limits;
import likeness.format.table.JsonRows.Wrapper;
import likeness.work.InputException;

/** Reads an object per row: from a JSON array, from JSON Lines, or from a single object that wraps the rows. */
final class JsonReader implements TableReader {
    private static final int LONGEST_NAME = 1_000;
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*([\\[\\]{]|$)|\\{\\s*[\"}])");

    @Override
    public boolean recognises(OpenFile file) throws IOException {
        return file.isText()
                && (JSON_START.matcher(file.text().head()).lookingAt()
                        || file.name().toLowerCase(Locale.ROOT).matches(".*\\.(json|jsonl|ndjson)"));
    }

    @Override
    public ReadTable read(OpenFile file) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(Limits.JSON_NESTING)
                        .maxStringLength(Limits.VALUE_LENGTH)
                        .maxNameLength(LONGEST_NAME)
                        .build())
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .build();
        try (JsonParser json = factory.createParser(file.text())) {
            boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
            Optional<Wrapper> wrapper = isArray ? Optional.empty() : wrapper(factory, file.textFromStart());
            return ReadTable.of(
                    new JsonRows(file.name(), json).read(wrapper),
                    isArray || wrapper.isPresent() ? "JSON" : "JSON Lines");
        } catch (StreamConstraintsException e) {
            throw String.valueOf(e.getMessage()).contains("nesting")
                    ? Limits.exceeded(file.name(), "the JSON is nested more than %s deep", Limits.JSON_NESTING)
                    : Limits.exceeded(
                            file.name(),
                            "a value has more than %s characters, or a name or number more than 1,000",
                            Limits.VALUE_LENGTH);
        } catch (JsonProcessingException e) {
            throw new InputException("Cannot read " + file.name() + ": " + Json.describe(e) + ".", e);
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
}
