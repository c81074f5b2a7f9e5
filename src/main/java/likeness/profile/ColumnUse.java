package likeness.profile;

/**
 * How one column of a table is read.
 *
 * @param label the label of its facts: its own name, unless it is lined up with another file's column
 */
public record ColumnUse(Role role, String label, Notation notation) {
    public static ColumnUse of(Role role, String label) {
        return new ColumnUse(role, label, Notation.PLAIN);
    }

    public ColumnUse withRole(Role newRole) {
        return new ColumnUse(newRole, label, notation);
    }

    public ColumnUse withLabel(String newLabel) {
        return new ColumnUse(role, newLabel, notation);
    }
}
