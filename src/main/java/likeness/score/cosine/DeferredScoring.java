package likeness.score.cosine;

import java.util.Optional;
import likeness.index.LinkType;
import likeness.pairs.ScoredPairs;
import likeness.score.Explanation;
import likeness.score.Scoring;
import likeness.score.VectorTable;
import likeness.store.Dataset;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * Indexes the data only when it knows what is asked. Finding all links has a limit, which listed pairs do not, and data
 * past it is then refused without being indexed to the end.
 */
final class DeferredScoring implements Scoring {
    private final Dataset dataset;
    private final double[] genes;
    private final LinkType linkType;
    private final Work work;
    private @Nullable Scoring scoring;

    DeferredScoring(Dataset dataset, double[] genes, LinkType linkType, Work work) {
        this.dataset = dataset;
        this.genes = genes;
        this.linkType = linkType;
        this.work = work;
    }

    @Override
    public ScoredPairs links() {
        return indexed((profile, field) -> genes[field] > 0).links();
    }

    @Override
    public double[] score(long[] pairs, Work scoringWork) {
        return indexed(ValueIndex.Compared.NONE).score(pairs, scoringWork);
    }

    @Override
    public Explanation explain(int a, int b) {
        return indexed(ValueIndex.Compared.NONE).explain(a, b);
    }

    @Override
    public Optional<VectorTable> vectors(int left, int right) {
        return indexed(ValueIndex.Compared.NONE).vectors(left, right);
    }

    @Override
    public boolean isExhaustive() {
        return true;
    }

    private synchronized Scoring indexed(ValueIndex.Compared compared) {
        if (scoring == null) {
            scoring = new CosineScoring(ValueIndex.of(dataset, compared, work), genes, linkType, work);
        }
        return scoring;
    }
}
