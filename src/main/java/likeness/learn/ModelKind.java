package likeness.learn;

import java.util.Map;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** The kinds of model, each with the settings in which its defaults differ from the paper's. */
public enum ModelKind {
    COSINE,
    EVIDENCE,
    RULES;

    Learner learner(LabelledData data, Work work) {
        return switch (this) {
            case COSINE -> new CosineLearner(data, work);
            case EVIDENCE -> new EvidenceLearner(data, work);
            case RULES -> new RuleLearner(data, work);
        };
    }

    Map<Setting, String> defaults() {
        return switch (this) {
            case COSINE -> Map.of();
            case EVIDENCE ->
                Map.of(
                        Setting.POPULATION, "10",
                        Setting.GENERATIONS, "12",
                        Setting.MUTATION, "gaussian",
                        Setting.ELITE, "1",
                        Setting.REFINE, "on",
                        Setting.CLUSTERING, "average");
            case RULES ->
                Map.of(
                        Setting.SELECTION,
                        "tournament",
                        Setting.POPULATION,
                        "100",
                        Setting.GENERATIONS,
                        "300",
                        Setting.REFINE,
                        "on",
                        Setting.CLUSTERING,
                        "average");
        };
    }
}
