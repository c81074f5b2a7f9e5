package likeness.schema;

import java.util.Arrays;
import java.util.List;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;

/**
 * Puts together the full name of a profile that has only its parts, so that a file with one name column can be compared
 * with a file that has two. One instance serves one thread.
 */
public final class JoinedName {
    private final int field;

    /** Each field's place in the name, or -1. */
    private final int[] placeOfField;

    private final String[] parts;
    private final Schema schema;
    private boolean hasFamilyName;
    private boolean hasWhole;

    public JoinedName(Schema schema) {
        List<Integer> nameParts = schema.nameParts();
        this.schema = schema;
        this.field = schema.types().indexOf(FieldType.FULL_NAME);
        this.placeOfField = new int[schema.types().size()];
        Arrays.setAll(placeOfField, nameParts::indexOf);
        this.parts = new String[nameParts.size()];
        clear();
    }

    /** The full-name field. */
    public int field() {
        return field;
    }

    /** Starts on another profile. */
    public void clear() {
        Arrays.fill(parts, "");
        hasFamilyName = false;
        hasWhole = false;
    }

    /** Takes note of the value at the cursor. Of several values in one part, the first counts. */
    public void offer(FieldValueCursor value) {
        int place = placeOfField[value.field()];
        hasWhole |= value.field() == field;
        if (place >= 0 && parts[place].isEmpty()) {
            parts[place] = value.written().strip();
            hasFamilyName |= schema.type(value.field()) == FieldType.FAMILY_NAME;
        }
    }

    /** Whether the profile has no full name of its own, and more of one than a given name. */
    public boolean isNeeded() {
        return hasFamilyName && !hasWhole;
    }

    public String text() {
        StringBuilder name = new StringBuilder();
        for (String part : parts) {
            name.append(name.isEmpty() || part.isEmpty() ? "" : " ").append(part);
        }
        return name.toString();
    }
}
