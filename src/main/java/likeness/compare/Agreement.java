package likeness.compare;

/** How two profiles stand on one field, in a word. */
public enum Agreement {
    SAME,
    SIMILAR,
    DIFFERENT,
    /** One of the two, or both, has no value or only a placeholder. */
    MISSING
}
