package likeness.profile;

/** A label and one of its values, as written in the file. */
public record Fact(String label, String value) {}
