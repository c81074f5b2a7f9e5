package likeness.match;

import java.util.Optional;
import likeness.cluster.AppliedRules;
import likeness.cluster.Constraints;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.learn.evidence.SelfTraining;
import likeness.schema.Schema;
import likeness.score.CandidateScorer;
import likeness.score.Scoring;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.EvidenceModel;
import likeness.store.Dataset;
import likeness.work.InputException;
import likeness.work.Work;

/** The whole of matching, from a dataset to its clusters. {@link #match(Dataset, Model, Work)} tells it from top to bottom. */
public final class Pipeline {
    /** The prior's scores are chances, so a pair matches if that is more likely than not. */
    public static final double EVEN_ODDS = 0.5;

    private Pipeline() {}

    /** Understands, encodes, indexes, compares and scores, and clusters. */
    public static MatchResult match(Dataset input, Model model, Work work) {
        // Understand: which of the model's fields each column holds, and the type of each.
        return match(ModelFields.of(model, input), work);
    }

    /** The steps after understanding. */
    public static MatchResult match(ModelFields fields, Work work) {
        Model model = fields.model();
        AppliedRules rules = AppliedRules.of(model.rules(), fields.dataset(), work);
        Dataset dataset = rules.blocked(fields.dataset());
        if (!(model.scorer() instanceof CandidateScorer scorer)) {
            // The cosine model scores every pair that shares a value, from an inverted index of its own.
            return MatchResult.of(
                    dataset,
                    model,
                    model.scorer().score(dataset, model.linkType(), work),
                    Constraints.NONE,
                    rules,
                    work);
        }
        Dataset visible = scorer.visiblePart(dataset);
        Schema schema = scorer.schemaOf(visible);

        // Encode: standardise each value by its type, split it into words, and count how rare each is.
        EncodedProfiles profiles = new EncodedProfiles(visible, schema, work);

        // Index: find each profile's nearest neighbours, the only pairs worth comparing.
        long[] candidates = scorer.candidates(profiles, model.linkType(), work);

        if (scorer instanceof EvidenceModel prior && prior.hasLearnedNothing()) {
            // With no labels, the next two steps are taken several times, and the clusters teach weights of the list's
            // own.
            Evidence evidence = prior.evidence(profiles, candidates, model.linkType(), work);
            return taught(dataset, model, rules, SelfTraining.from(evidence, work), work);
        }

        // Compare and score: each pair's own evidence, and then its rivals and shared neighbours.
        Scoring scoring = scorer.score(profiles, candidates, model.linkType(), work);

        // Cluster: every merge with its score, so that any threshold costs one pass.
        return MatchResult.of(dataset, model, scoring, Constraints.NONE, rules, work);
    }

    private static MatchResult taught(
            Dataset dataset, Model prior, AppliedRules rules, SelfTraining.Result taught, Work work) {
        Model model = prior.withScorer(taught.model());
        return model.linkage() == SelfTraining.LINKAGE && rules.isEmpty()
                ? new MatchResult(dataset, model, taught.scoring(), Constraints.NONE, rules, taught.dendrogram())
                : MatchResult.of(dataset, model, taught.scoring(), Constraints.NONE, rules, work);
    }

    /** Matches with no labels. Any two profiles may match, and the list shows which sources really link. */
    public static MatchResult match(Dataset dataset, Work work) {
        return match(dataset, LinkType.ALL, work);
    }

    /** Matches with no labels: the model is the prior alone, with the types that the list's names and values show. */
    public static MatchResult match(Dataset dataset, LinkType linkType, Work work) {
        return match(dataset, linkType, HardRules.NONE, work);
    }

    /** The same, under the user's rules. */
    public static MatchResult match(Dataset dataset, LinkType linkType, HardRules rules, Work work) {
        if (dataset.fields().isEmpty()) {
            throw new InputException("The profiles have no facts to compare: no column is read as a fact.");
        }
        return match(dataset, priorAlone(dataset, Schema.of(dataset), linkType).withRules(rules), work);
    }

    /** The model that has yet to learn anything of the dataset. */
    public static Model priorAlone(Dataset dataset, Schema schema, LinkType linkType) {
        return new Model(
                EvidenceModel.priorAlone(dataset.fields(), schema),
                EVEN_ODDS,
                Linkage.AVERAGE,
                linkType,
                dataset.aliases(),
                Optional.of(Provenance.of(dataset)));
    }
}
