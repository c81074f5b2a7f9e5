package likeness.format.file;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import likeness.text.Wording;
import likeness.work.InputException;

/** How Likeness writes its own JSON files, and how it words a fault in anyone's. */
public final class Json {
    private Json() {}

    /** Maps records to indented JSON with snake_case names. Making one is slow, so keep it. */
    public static ObjectMapper mapper() {
        return JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(SerializationFeature.INDENT_OUTPUT)
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                                .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                        .withObjectIndenter(new DefaultIndenter("  ", "\n")))
                .build();
    }

    /**
     * Reads a whole file of at most so many bytes.
     *
     * @param what the kind of file, such as "a model file"
     * @param damaged makes the refusal of a file that is not JSON
     */
    public static JsonNode readTree(
            ObjectMapper mapper,
            Origin file,
            long mostBytes,
            String what,
            Function<JsonProcessingException, InputException> damaged) {
        try (InputStream in = file.bytes()) {
            byte[] bytes = in.readNBytes(Math.toIntExact(mostBytes + 1));
            if (bytes.length > mostBytes) {
                throw Limits.exceeded(file.name(), what + " cannot have more than %s bytes", mostBytes);
            }
            return mapper.readTree(bytes);
        } catch (JsonProcessingException e) {
            throw damaged.apply(e);
        } catch (IOException e) {
            throw Failures.reading(file.reference(), e);
        }
    }

    /** What is wrong and where, without the parser's talk of classes and features. */
    public static String describe(JsonProcessingException fault) {
        if (fault.getCause() instanceof InputException refused) {
            return String.valueOf(refused.getMessage()).replaceFirst("\\.$", "");
        }
        if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            String path = mapping.getPath().stream()
                    .map(step -> Objects.requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                    .collect(Collectors.joining("."));
            return Wording.quote(path)
                    + (fault instanceof UnrecognizedPropertyException
                            ? " does not belong in it"
                            : " is missing or has the wrong form");
        }
        JsonLocation at = fault.getLocation();
        String place =
                at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        String message = String.valueOf(fault.getOriginalMessage());
        if (message.contains("end-of-input")) {
            return "it ends too early" + place + ", so it may have been cut short";
        }
        if (message.contains("Leading zeroes")) {
            return "a number starts with a zero" + place + ", which JSON forbids. Put quotes around such codes";
        }
        if (message.startsWith("Duplicate field")) {
            return "a name is given twice" + place;
        }
        return fault instanceof JsonMappingException
                ? "a part of it is missing or has the wrong form"
                : "it is not valid JSON" + place;
    }
}
