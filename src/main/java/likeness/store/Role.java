package likeness.store;

/** What a column is for. Only facts reach a model. */
public enum Role {
    ID,
    /** The entity that the profile describes. */
    TRUTH,
    /** Where the profile came from, when one file holds several sources. */
    SOURCE,
    FACT,
    IGNORED
}
