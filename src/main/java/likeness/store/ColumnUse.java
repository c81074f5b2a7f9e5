package likeness.store;

import likeness.text.Notation;

/**
 * How one column of a table is read.
 *
 * @param field the field of its values: its own name, unless it is lined up with another file's column
 * @param isChosen whether the user gave the field, which no guess then changes
 */
public record ColumnUse(Role role, String field, Notation notation, boolean isChosen) {
    public static ColumnUse of(Role role, String field) {
        return new ColumnUse(role, field, Notation.PLAIN, false);
    }

    public ColumnUse withField(String newField) {
        return new ColumnUse(role, newField, notation, isChosen);
    }
}
