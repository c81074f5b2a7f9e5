package likeness.match;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import likeness.cluster.Clusterer;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.cluster.Constraints;
import likeness.cluster.Dendrogram;
import likeness.evaluate.PairEvaluation;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.schema.Alignment;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.text.Folding;
import likeness.truth.Truth;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * A {@link Model} applied to a dataset. Moving the threshold needs no new scoring.
 *
 * @param dataset with its columns read under the model's fields; profiles keep their numbers
 */
public record MatchResult(
        Dataset dataset, Model model, Scoring scoring, Constraints constraints, Dendrogram dendrogram) {
    public static MatchResult of(Dataset dataset, Model model, Work work) {
        Dataset labelled = underFieldsOf(model, dataset);
        return of(labelled, model, model.scorer().score(labelled, model.linkType(), work), Constraints.NONE, work);
    }

    /** Clusters scores that are already there. */
    public static MatchResult of(Dataset dataset, Model model, Scoring scoring, Constraints constraints, Work work) {
        Dendrogram dendrogram = new Clusterer(dataset, model.linkage(), model.linkType(), constraints)
                .cluster(scoring.links(), scoring.isExhaustive(), work);
        return new MatchResult(dataset, model, scoring, constraints, dendrogram);
    }

    /** The dataset with its columns lined up as in training. Refuses one that shares no label with the model. */
    public static Dataset underFieldsOf(Model model, Dataset dataset) {
        Set<String> known = model.scorer().importance().keySet();
        Dataset labelled = Alignment.withModel(
                dataset,
                known,
                model.aliases(),
                model.provenance().map(Provenance::signatures).orElse(Map.of()));
        if (known.stream().noneMatch(field -> labelled.fieldIndex(field) >= 0)) {
            throw new InputException(
                    "The model knows none of the data's labels. It has " + String.join(", ", known) + "; the data has "
                            + String.join(", ", labelled.fields()) + ". Rename the columns, or train on this data.");
        }
        return labelled;
    }

    /** The dataset's fields that the model has not seen in training, and so gives no weight. */
    public static List<String> unseenFields(Model model, Dataset dataset) {
        Set<String> known = model.scorer().importance().keySet().stream()
                .map(Folding::nameKey)
                .collect(Collectors.toSet());
        return underFieldsOf(model, dataset).fields().stream()
                .filter(field -> !known.contains(Folding.nameKey(field)))
                .toList();
    }

    /** The same scores under another threshold, linkage or link type. */
    public MatchResult decidedAs(Model other, Work work) {
        if (other.linkType() != model.linkType()) {
            return of(dataset, other, other.scorer().score(dataset, other.linkType(), work), constraints, work);
        }
        return other.linkage() == model.linkage()
                ? new MatchResult(dataset, other, scoring, constraints, dendrogram)
                : of(dataset, other, scoring, constraints, work);
    }

    public MatchResult boundBy(Constraints rulings, Work work) {
        return of(dataset, model, scoring, rulings, work);
    }

    public Clusters clusters() {
        return clustersAt(model.threshold());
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
