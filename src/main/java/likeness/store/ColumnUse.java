package likeness.store;

import java.util.Optional;
import likeness.text.Notation;

/**
 * How one column of a table is read.
 *
 * @param field the field of its values: its own name, unless it is lined up with another file's column
 * @param isChosen whether the user gave the field, which no guess then changes
 * @param type what the user said that it holds
 */
public record ColumnUse(Role role, String field, Notation notation, boolean isChosen, Optional<FieldType> type) {
    public static ColumnUse of(Role role, String field) {
        return new ColumnUse(role, field, Notation.PLAIN, false, Optional.empty());
    }

    public ColumnUse withField(String newField) {
        return newField.equals(field) ? this : new ColumnUse(role, newField, notation, isChosen, type);
    }
}
