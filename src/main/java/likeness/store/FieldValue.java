package likeness.store;

/** A field and one of its values, as written in the file. */
public record FieldValue(String field, String value) {}
