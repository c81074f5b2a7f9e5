package likeness.match;

import java.util.Optional;
import likeness.cluster.Constraints;
import likeness.cluster.Linkage;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.learn.evidence.SelfTraining;
import likeness.schema.Schema;
import likeness.score.CandidateScorer;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.work.InputException;
import likeness.work.Work;

/** The whole of matching, from a dataset to its clusters. {@link #run} tells it from top to bottom. */
public final class Pipeline {
    /**
     * What one pass leaves behind.
     *
     * @param learned present if there was no model; answers can teach it further
     */
    public record Outcome(MatchResult result, Optional<SelfTraining.Start> learned) {}

    private Pipeline() {}

    /** Matches with a model. */
    public static MatchResult match(Dataset dataset, Model model, Work work) {
        return run(dataset, Optional.of(model), work).result();
    }

    /** Matches with a model that is learned from the dataset alone. */
    public static MatchResult match(Dataset dataset, Work work) {
        return run(dataset, Optional.empty(), work).result();
    }

    /** Understands, encodes, indexes, compares and scores, and clusters. Given no model, it learns one on the way. */
    public static Outcome run(Dataset input, Optional<Model> given, Work work) {
        // Understand: which field each column holds.
        Dataset dataset = given.map(model -> ModelFields.align(model, input)).orElseGet(() -> requireFields(input));
        Optional<CandidateScorer> scorer = given.map(Model::scorer)
                .filter(CandidateScorer.class::isInstance)
                .map(CandidateScorer.class::cast);
        if (given.isPresent() && scorer.isEmpty()) {
            // The cosine model scores every pair that shares a value, from an inverted index of its own.
            Model model = given.get();
            return cluster(dataset, model, model.scorer().score(dataset, model.linkType(), work), work);
        }
        Dataset visible = scorer.map(known -> known.visiblePart(dataset)).orElse(dataset);

        // Encode: fold the values, split them into words, and count how rare each is.
        EncodedProfiles profiles = new EncodedProfiles(visible, Schema.plain(visible), work);

        // Index: find each profile's nearest neighbours, the only pairs worth comparing.
        LinkType linkType = given.map(Model::linkType).orElse(LinkType.ALL);
        long[] candidates = CandidateSearch.find(profiles, linkType, work);

        // Compare and score, then cluster. Learning repeats these two steps, and fits the weights in between.
        if (given.isEmpty()) {
            return learned(dataset, SelfTraining.start(profiles, candidates, work));
        }
        Scoring scoring = scorer.orElseThrow().score(profiles, candidates, linkType, work);
        return cluster(dataset, given.get(), scoring, work);
    }

    private static Dataset requireFields(Dataset dataset) {
        if (dataset.fields().isEmpty()) {
            throw new InputException("The profiles have no facts to compare: no column is read as a fact.");
        }
        return dataset;
    }

    private static Outcome cluster(Dataset dataset, Model model, Scoring scoring, Work work) {
        return new Outcome(MatchResult.of(dataset, model, scoring, Constraints.NONE, work), Optional.empty());
    }

    private static Outcome learned(Dataset dataset, SelfTraining.Start start) {
        SelfTraining.Result found = start.unaided();
        Model model = new Model(
                found.model(),
                SelfTraining.THRESHOLD,
                Linkage.AVERAGE,
                found.linkType(),
                dataset.aliases(),
                Optional.of(Provenance.of(dataset)));
        return new Outcome(
                new MatchResult(dataset, model, found.scoring(), Constraints.NONE, found.dendrogram()),
                Optional.of(start));
    }
}
