package likeness.schema;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import likeness.store.FieldType;

/** What the types of two files' columns say about whether the columns hold the same thing. */
public final class TypeKinship {
    /** These say too little of a column to rule anything out. */
    private static final Set<FieldType> VAGUE = EnumSet.of(
            FieldType.PLAIN, FieldType.CATEGORY, FieldType.NUMBER, FieldType.AMOUNT, FieldType.TEXT, FieldType.NOISE);

    /** Two columns of one of these are as often different things: a town and a country, an order and a delivery. */
    private static final Set<FieldType> BROAD =
            EnumSet.of(FieldType.PLACE, FieldType.DATE, FieldType.TIMESTAMP, FieldType.IDENTIFIER);

    /** The same values may be given any type of a group, depending on the columns beside them. */
    private static final List<Set<FieldType>> ALIKE = List.of(
            EnumSet.of(FieldType.DATE, FieldType.BIRTH_DATE),
            EnumSet.of(FieldType.DATE, FieldType.TIMESTAMP),
            EnumSet.of(FieldType.IDENTIFIER, FieldType.PRODUCT_CODE, FieldType.PHONE, FieldType.POSTCODE),
            EnumSet.of(FieldType.FULL_NAME, FieldType.NAME_LIST),
            EnumSet.of(FieldType.FULL_NAME, FieldType.ORGANISATION, FieldType.TITLE, FieldType.PLACE),
            EnumSet.of(FieldType.PLACE, FieldType.ADDRESS));

    private TypeKinship() {}

    static boolean areCompatible(FieldType a, FieldType b) {
        return a == b
                || VAGUE.contains(a)
                || VAGUE.contains(b)
                || ALIKE.stream().anyMatch(group -> group.contains(a) && group.contains(b));
    }

    /** Whether each type says what a column holds, and they say different things. */
    static boolean areDistinct(FieldType a, FieldType b) {
        return a != b && !VAGUE.contains(a) && !VAGUE.contains(b);
    }

    /** Whether two files that have one column of the type each mean the same by it. */
    static boolean isSpecific(FieldType type) {
        return !VAGUE.contains(type) && !BROAD.contains(type);
    }

    public static boolean areWholeAndPart(FieldType a, FieldType b) {
        return (a == FieldType.FULL_NAME && Schema.NAME_PARTS.contains(b))
                || (b == FieldType.FULL_NAME && Schema.NAME_PARTS.contains(a));
    }
}
