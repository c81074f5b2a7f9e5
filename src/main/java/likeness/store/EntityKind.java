package likeness.store;

/** What one cluster of a list stands for. The same two rows can be one household and two people. */
public enum EntityKind {
    PERSON,
    HOUSEHOLD,
    ORGANISATION,
    PLACE,
    PRODUCT,
    PUBLICATION,
    OTHER
}
