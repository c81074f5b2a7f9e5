package likeness.synthetic;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What is true of an entity, before anyone writes it down. An unknown fact is empty. */
final class Facts {
    static final Facts NONE = new Facts(Map.of());
    private final Map<String, String> values;

    Facts(Map<String, String> values) {
        this.values = values;
    }

    String get(String key) {
        return values.getOrDefault(key, "");
    }

    int number(String key) {
        return Integer.parseInt(get(key));
    }

    Facts with(String key, Object value) {
        return with(new Facts(Map.of(key, value.toString())));
    }

    Facts with(Facts others) {
        Map<String, String> merged = new HashMap<>(values);
        merged.putAll(others.values);
        return new Facts(merged);
    }

    Facts change(String key, UnaryOperator<String> change) {
        return with(key, change.apply(get(key)));
    }

    /** Just the named facts, the empty ones too. */
    Facts only(String... keys) {
        return new Facts(Arrays.stream(keys).collect(Collectors.toMap(key -> key, this::get)));
    }

    Facts without(String... keys) {
        return with(NONE.only(keys));
    }

    /** Puts each fact for its {@code <key>}. A part in square brackets goes if a fact in it is empty. */
    String fill(String template) {
        StringBuilder text = new StringBuilder();
        int optionalFrom = 0;
        boolean lacking = false;
        int at = 0;
        while (at < template.length()) {
            char next = template.charAt(at++);
            switch (next) {
                case '[' -> {
                    optionalFrom = text.length();
                    lacking = false;
                }
                case ']' -> text.setLength(lacking ? optionalFrom : text.length());
                case '<' -> {
                    int end = template.indexOf('>', at);
                    String value = get(template.substring(at, end));
                    lacking |= value.isEmpty();
                    text.append(value);
                    at = end + 1;
                }
                default -> text.append(next);
            }
        }
        return text.toString().strip();
    }
}
