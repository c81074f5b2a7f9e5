package likeness.profile;

/**
 * How one column of a table is read.
 *
 * @param label the label of its facts: its own name, unless it is lined up with another file's column
 * @param isChosen whether the user gave the label, which no guess then changes
 */
public record ColumnUse(Role role, String label, Notation notation, boolean isChosen) {
    public static ColumnUse of(Role role, String label) {
        return new ColumnUse(role, label, Notation.PLAIN, false);
    }

    public ColumnUse withLabel(String newLabel) {
        return new ColumnUse(role, newLabel, notation, isChosen);
    }
}
