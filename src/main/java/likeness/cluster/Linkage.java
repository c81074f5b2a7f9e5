package likeness.cluster;

/** How links become clusters. */
public enum Linkage {
    /** The paper's method: any one link joins two clusters. */
    COMPONENTS,
    /** Two clusters join on the mean score of the pairs between them. */
    AVERAGE
}
