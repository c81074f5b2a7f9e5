package likeness.score;

import java.util.Map;
import likeness.index.LinkType;
import likeness.store.Dataset;
import likeness.work.Work;

/** A way to score pairs of profiles. Each kind is a record of plain values, which is what the model file holds. */
public interface Scorer {
    /** How much each field that the model knows counts, from 0 to 1. Any other field counts for nothing. */
    Map<String, Double> importance();

    /** Prepares the data, finds the pairs within the link type that are worth comparing, and scores them. */
    Scoring score(Dataset dataset, LinkType linkType, Work work);

    /** How far all its log-odds may be off together, as a standard deviation. 0 for a scorer that does not say. */
    default double doubt() {
        return 0;
    }
}
