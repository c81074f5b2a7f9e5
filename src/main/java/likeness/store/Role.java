package likeness.store;

/** What a column is for. Only the values of {@link #FACT} columns reach a model. */
public enum Role {
    ID,
    /** The entity that the profile describes. */
    TRUTH,
    /** Where the profile came from, when one file holds several sources. */
    SOURCE,
    /** A field whose values are compared. Users and files call it a fact. */
    FACT,
    IGNORED
}
