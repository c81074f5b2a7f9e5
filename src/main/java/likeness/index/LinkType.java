package likeness.index;

import likeness.store.Dataset;

/** Which pairs may match when there are several sources. With one source, every pair may. */
public enum LinkType {
    /** Any two profiles, those of one source included. */
    ALL,
    /** Profiles of different sources; a cluster may still hold several of one source. */
    ACROSS,
    /** Profiles of different sources, and a cluster holds at most one of each. */
    ONE_TO_ONE;

    public LinkType on(Dataset dataset) {
        return dataset.sources().size() > 1 ? this : ALL;
    }

    public boolean allows(Dataset dataset, int a, int b) {
        return (on(dataset) == ALL || dataset.sourceOf(a) != dataset.sourceOf(b))
                && dataset.blockOf(a) == dataset.blockOf(b);
    }
}
