package likeness.compare;

import likeness.compare.types.Finding;
import likeness.compare.types.TypedComparer;
import likeness.compare.types.Words;
import likeness.schema.Schema;
import likeness.store.FieldType;

/** Gets the {@link Finding}s on two encoded values of one field. One meter serves one thread. */
final class FindingMeter {
    private final Schema schema;
    private final int givenField;
    private final int familyField;
    private final TypedComparer types = new TypedComparer();
    private final Words leftWords = new Words();
    private final Words rightWords = new Words();
    private final ValueCursor leftProfile = new ValueCursor();
    private final ValueCursor rightProfile = new ValueCursor();
    private final ValueCursor value = new ValueCursor();

    FindingMeter(Schema schema) {
        this.schema = schema;
        this.givenField = schema.types().indexOf(FieldType.GIVEN_NAME);
        this.familyField = schema.types().indexOf(FieldType.FAMILY_NAME);
    }

    /** Takes cursors at the first values of the pair's profiles. */
    void setProfiles(ValueCursor left, ValueCursor right) {
        leftProfile.moveTo(left);
        rightProfile.moveTo(right);
    }

    long between(ValueCursor left, ValueCursor right) {
        if (areSwapped(left, right)) {
            Finding same = left.isAt(givenField) ? Finding.GIVEN_SAME : Finding.FAMILY_SAME;
            return Finding.NAMES_SWAPPED.bit() | same.bit();
        }
        left.readInto(leftWords);
        right.readInto(rightWords);
        return types.findings(schema.type(left.field()), leftWords, rightWords);
    }

    String describe(ValueCursor left, ValueCursor right) {
        if (areSwapped(left, right)) {
            return "given and family names swapped";
        }
        left.readInto(leftWords);
        right.readInto(rightWords);
        return types.describe(schema.type(left.field()), leftWords, rightWords);
    }

    /** Whether each has as its given name what the other has as its family name. */
    private boolean areSwapped(ValueCursor left, ValueCursor right) {
        int opposite = left.isAt(givenField) ? familyField : left.isAt(familyField) ? givenField : -1;
        return opposite >= 0 && holds(rightProfile, opposite, left) && holds(leftProfile, opposite, right);
    }

    private boolean holds(ValueCursor profile, int field, ValueCursor wanted) {
        for (value.moveTo(profile); value.field() <= field; value.next()) {
            if (value.isAt(field) && value.isEqualTo(wanted)) {
                return true;
            }
        }
        return false;
    }
}
