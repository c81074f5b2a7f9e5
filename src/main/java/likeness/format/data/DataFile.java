package likeness.format.data;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.Source;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.text.Notation;

/**
 * A source of profiles to read, with the user's corrections. Whatever is not corrected is worked out from its rows.
 *
 * @param roles by column name
 * @param fields by column name; a column given its own name is lined up with no other
 * @param notations by column name
 */
public record DataFile(
        @JsonProperty("origin") @JsonDeserialize(as = FileSource.class)
        Source source,

        Layout layout,
        Map<String, Role> roles,
        @JsonProperty("labels") Map<String, String> fields,
        Map<String, Notation> notations,
        @JsonProperty("schema") TypeChoices choices) {
    public DataFile {
        roles = Collections.unmodifiableMap(new TreeMap<>(roles));
        fields = Collections.unmodifiableMap(new TreeMap<>(fields));
        notations = Collections.unmodifiableMap(new TreeMap<>(notations));
    }

    public static DataFile of(Source source) {
        return new DataFile(source, Layout.AUTO, Map.of(), Map.of(), Map.of(), TypeChoices.NONE);
    }

    public static DataFile of(Path path) {
        return of(FileSource.of(path));
    }

    /** The file, for callers that open nothing but files, as projects do. */
    public Origin origin() {
        return source.file().orElseThrow(() -> new IllegalStateException(source.name() + " is not a file"));
    }

    public DataFile withOrigin(Origin newOrigin) {
        return newOrigin.equals(origin()) ? this : withSource(new FileSource(newOrigin));
    }

    public DataFile withSource(Source newSource) {
        return new DataFile(newSource, layout, roles, fields, notations, choices);
    }

    public DataFile withLayout(Layout newLayout) {
        return new DataFile(source, newLayout, roles, fields, notations, choices);
    }

    /** A file has one id, one truth and one source column, so the column takes such a role from any other. */
    public DataFile withRole(String column, Role role) {
        Map<String, Role> others = new HashMap<>(roles);
        others.values().removeIf(taken -> taken == role && role != Role.FACT && role != Role.IGNORED);
        return new DataFile(source, layout, with(others, column, role), fields, notations, choices);
    }

    public DataFile withField(String column, String field) {
        return new DataFile(
                source,
                layout,
                roles,
                with(fields, column, field.isBlank() ? column : field.strip()),
                notations,
                choices);
    }

    public DataFile withNotation(String column, Notation notation) {
        return new DataFile(source, layout, roles, fields, with(notations, column, notation), choices);
    }

    public DataFile withType(String column, FieldType type) {
        return withChoices(new TypeChoices(choices.kind(), with(choices.types(), column, type)));
    }

    public DataFile withKind(EntityKind kind) {
        return withChoices(new TypeChoices(Optional.of(kind), choices.types()));
    }

    private DataFile withChoices(TypeChoices newChoices) {
        return new DataFile(source, layout, roles, fields, notations, newChoices);
    }

    private static <T> Map<String, T> with(Map<String, T> map, String key, T value) {
        Map<String, T> changed = new HashMap<>(map);
        changed.put(key, value);
        return changed;
    }
}
