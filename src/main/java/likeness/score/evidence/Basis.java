package likeness.score.evidence;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * What an evidence model's weights were fitted on top of, as its file spells it.
 *
 * @param name of the {@link Prior}
 * @param entity the {@link EntityKind}
 * @param types the {@link FieldType} of each field
 * @param doubt how far all log-odds may be off together, as a standard deviation; it lowers confidence and no score
 */
public record Basis(String name, String entity, Map<String, String> types, double doubt) {
    /** The doubt of a model that was trained on labels. */
    static final double TRAINED_DOUBT = 1;

    public Basis {
        if (!(doubt >= 0 && doubt <= 100)) {
            throw new InputException("The doubt must be from 0 to 100, not " + doubt + ".");
        }
        Prior.requireKnown(name);
        parse(EntityKind.class, entity);
        types.values().forEach(type -> parse(FieldType.class, type));
        types = Collections.unmodifiableMap(new LinkedHashMap<>(types));
    }

    /** The current prior, with this schema of these fields. */
    public static Basis of(List<String> fields, Schema schema) {
        Map<String, String> types = new LinkedHashMap<>();
        for (int field = 0; field < fields.size(); field++) {
            types.put(fields.get(field), EnumNames.of(schema.type(field)));
        }
        return new Basis(Prior.CURRENT, EnumNames.of(schema.kind()), types, TRAINED_DOUBT);
    }

    public Map<String, FieldType> fieldTypes() {
        Map<String, FieldType> parsed = new LinkedHashMap<>();
        types.forEach((field, type) -> parsed.put(field, parse(FieldType.class, type)));
        return parsed;
    }

    /** The model's schema on other data. Its weights fit no other, so nothing is guessed again. */
    public Schema schemaOf(Dataset dataset) {
        FieldType[] ofField = new FieldType[dataset.fields().size()];
        Arrays.fill(ofField, FieldType.NOISE);
        fieldTypes().forEach((field, type) -> {
            if (dataset.fieldIndex(field) >= 0) {
                ofField[dataset.fieldIndex(field)] = type;
            }
        });
        return new Schema(parse(EntityKind.class, entity), List.of(ofField));
    }

    private static <E extends Enum<E>> E parse(Class<E> type, String word) {
        if (!EnumNames.all(type).contains(word)) {
            throw new InputException(
                    Wording.quote(word) + " is not one of " + String.join(", ", EnumNames.all(type)) + ".");
        }
        return EnumNames.parse(type, word);
    }
}
