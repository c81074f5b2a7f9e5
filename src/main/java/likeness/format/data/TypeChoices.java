package likeness.format.data;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.text.EnumNames;

/**
 * What the user has said that a file is about, and that its columns hold. The rest is worked out.
 *
 * @param types by column name
 */
public record TypeChoices(Optional<EntityKind> kind, Map<String, FieldType> types) {
    public static final TypeChoices NONE = new TypeChoices(Optional.empty(), Map.of());

    private static final String AUTO = "auto";

    /** In the words of {@code --entity} and {@code --type}. */
    record Spelled(String entity, Map<String, String> types) {}

    public TypeChoices {
        types = Collections.unmodifiableMap(new TreeMap<>(types));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static TypeChoices of(Spelled spelled) {
        Map<String, FieldType> types = new TreeMap<>();
        spelled.types().forEach((column, word) -> types.put(column, EnumNames.parse(FieldType.class, word)));
        return new TypeChoices(
                Optional.of(spelled.entity())
                        .filter(word -> !word.equals(AUTO))
                        .map(word -> EnumNames.parse(EntityKind.class, word)),
                types);
    }

    @JsonValue
    Spelled spelled() {
        Map<String, String> words = new TreeMap<>();
        types.forEach((column, type) -> words.put(column, EnumNames.of(type)));
        return new Spelled(kind.map(EnumNames::of).orElse(AUTO), words);
    }

    Optional<FieldType> typeOf(String column) {
        return Optional.ofNullable(types.get(column));
    }
}
