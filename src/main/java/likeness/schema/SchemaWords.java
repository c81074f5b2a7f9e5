package likeness.schema;

import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.text.EnumNames;

/** Kinds and types in plain words. */
public final class SchemaWords {
    private SchemaWords() {}

    /** What follows "a list of". */
    public static String of(EntityKind kind) {
        return switch (kind) {
            case PERSON -> "people";
            case OTHER -> "other things";
            default -> EnumNames.of(kind) + "s";
        };
    }

    public static String of(FieldType type) {
        return switch (type) {
            case PLAIN -> "plain value";
            case NAME_LIST -> "list of names";
            case TEXT -> "long text";
            default -> EnumNames.of(type).replace('-', ' ');
        };
    }
}
