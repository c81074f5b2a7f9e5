package likeness.model;

import java.util.Map;
import likeness.pairs.Scope;
import likeness.profile.Dataset;
import likeness.work.Work;

/** A way to score pairs of profiles. Each kind is a record of plain values, which is what the model file holds. */
public interface Model {
    /** How much each label that the model knows counts, from 0 to 1. Any other label counts for nothing. */
    Map<String, Double> importance();

    /** Prepares the data, finds the pairs within the scope that are worth comparing, and scores them. */
    Scoring score(Dataset dataset, Scope scope, Work work);
}
