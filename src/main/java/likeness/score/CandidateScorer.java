package likeness.score;

import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.work.Work;

/** A scorer that judges the pairs which a candidate search proposes, rather than finding pairs itself. */
public interface CandidateScorer extends Scorer {
    /** Compares and scores the candidates, which are distinct pairs in ascending order. */
    Scoring score(EncodedProfiles profiles, long[] candidates, LinkType linkType, Work work);

    /** The dataset without any field that must not reach this scorer. */
    default Dataset visiblePart(Dataset dataset) {
        return dataset;
    }

    /** The types by which the visible fields are compared. */
    default Schema schemaOf(Dataset dataset) {
        return Schema.plain(dataset);
    }

    /** The pairs worth comparing, distinct and in ascending order. */
    default long[] candidates(EncodedProfiles profiles, LinkType linkType, Work work) {
        return CandidateSearch.find(profiles, linkType, work);
    }

    @Override
    default Scoring score(Dataset dataset, LinkType linkType, Work work) {
        Dataset visible = visiblePart(dataset);
        EncodedProfiles profiles = new EncodedProfiles(visible, schemaOf(visible), work);
        return score(profiles, candidates(profiles, linkType, work), linkType, work);
    }
}
