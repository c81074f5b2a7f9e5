package likeness.schema;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import likeness.store.FieldType;

/**
 * What a model remembers of the fields that it was trained on.
 *
 * @param aliases the field of each column that training read under another name than its own
 * @param signatures empty for a model written by hand
 * @param types empty for a model that compares all fields alike
 */
public record TrainedFields(
        Set<String> names,
        Map<String, String> aliases,
        Map<String, Signature> signatures,
        Map<String, FieldType> types) {

    /** The field's type in training or, where the model kept none, the one that its name settles. */
    FieldType typeOf(String field) {
        return types.getOrDefault(
                field,
                ColumnName.of(field).meanings().stream()
                        .filter(meaning -> meaning.forType >= TypeScores.ENOUGH)
                        .max(Comparator.comparingDouble(meaning -> meaning.forType))
                        .map(meaning -> meaning.type)
                        .orElse(FieldType.PLAIN));
    }

    /**
     * Whether a column of this type may stand in for the field. Values alone cannot tell a birth date from another date,
     * or a phone number from an account number, so a related type will do unless the column's name says which it is.
     */
    boolean accepts(String field, String column, FieldType type) {
        boolean areBothKnown = types.containsKey(field)
                && ColumnName.of(column).meanings().stream().anyMatch(meaning -> meaning.type == type);
        return areBothKnown
                ? !TypeKinship.areDistinct(typeOf(field), type)
                : TypeKinship.areCompatible(typeOf(field), type);
    }

    /** Whether one of the field and a column of this type holds full names, and the other a part of them. */
    public boolean isWholeOrPartOf(String field, FieldType type) {
        return TypeKinship.areWholeAndPart(typeOf(field), type);
    }

    /** Whether the field had no values in training either. */
    public boolean wasEmpty(String field) {
        Signature signature = signatures.get(field);
        return signature != null && signature.isEmpty();
    }
}
