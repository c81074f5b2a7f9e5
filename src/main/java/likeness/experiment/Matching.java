package likeness.experiment;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import likeness.clustering.Clusterer;
import likeness.clustering.Clusters;
import likeness.clustering.Confidence;
import likeness.clustering.Constraints;
import likeness.clustering.Dendrogram;
import likeness.evaluation.PairEvaluation;
import likeness.model.Scoring;
import likeness.profile.Alignment;
import likeness.profile.Dataset;
import likeness.profile.Folding;
import likeness.profile.Truth;
import likeness.training.Matcher;
import likeness.training.Provenance;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * A {@link Matcher} applied to a dataset. Moving the threshold needs no new scoring.
 *
 * @param dataset with its columns read under the model's labels; profiles keep their numbers
 */
public record Matching(
        Dataset dataset, Matcher matcher, Scoring scoring, Constraints constraints, Dendrogram dendrogram) {
    public static Matching of(Dataset dataset, Matcher matcher, Work work) {
        Dataset labelled = underLabelsOf(matcher, dataset);
        return of(labelled, matcher, matcher.model().score(labelled, matcher.scope(), work), Constraints.NONE, work);
    }

    /** Clusters scores that are already there. */
    public static Matching of(Dataset dataset, Matcher matcher, Scoring scoring, Constraints constraints, Work work) {
        Dendrogram dendrogram = new Clusterer(dataset, matcher.linkage(), matcher.scope(), constraints)
                .cluster(scoring.links(), scoring.isExhaustive(), work);
        return new Matching(dataset, matcher, scoring, constraints, dendrogram);
    }

    /** The dataset with its columns lined up as in training. Refuses one that shares no label with the model. */
    public static Dataset underLabelsOf(Matcher matcher, Dataset dataset) {
        Set<String> known = matcher.model().importance().keySet();
        Dataset labelled = Alignment.withModel(
                dataset,
                known,
                matcher.aliases(),
                matcher.provenance().map(Provenance::signatures).orElse(Map.of()));
        if (known.stream().noneMatch(label -> labelled.labelIndex(label) >= 0)) {
            throw new InputException(
                    "The model knows none of the data's labels. It has " + String.join(", ", known) + "; the data has "
                            + String.join(", ", labelled.labels()) + ". Rename the columns, or train on this data.");
        }
        return labelled;
    }

    /** The dataset's labels that the model has not seen in training, and so gives no weight. */
    public static List<String> unseenLabels(Matcher matcher, Dataset dataset) {
        Set<String> known = matcher.model().importance().keySet().stream()
                .map(Folding::labelKey)
                .collect(Collectors.toSet());
        return underLabelsOf(matcher, dataset).labels().stream()
                .filter(label -> !known.contains(Folding.labelKey(label)))
                .toList();
    }

    /** The same scores under another threshold, linkage or scope. */
    public Matching decidedAs(Matcher other, Work work) {
        if (other.scope() != matcher.scope()) {
            return of(dataset, other, other.model().score(dataset, other.scope(), work), constraints, work);
        }
        return other.linkage() == matcher.linkage()
                ? new Matching(dataset, other, scoring, constraints, dendrogram)
                : of(dataset, other, scoring, constraints, work);
    }

    public Matching boundBy(Constraints rulings, Work work) {
        return of(dataset, matcher, scoring, rulings, work);
    }

    public Clusters clusters() {
        return clustersAt(matcher.threshold());
    }

    public Clusters clustersAt(double threshold) {
        return dendrogram.cut(threshold);
    }

    public Confidence confidence(Clusters clusters, double threshold) {
        return new Confidence(clusters, scoring.links(), threshold, constraints);
    }

    public PairEvaluation evaluate(Truth truth, Work work) {
        return PairEvaluation.of(scoring, truth, work);
    }
}
