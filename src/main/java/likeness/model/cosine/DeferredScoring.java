package likeness.model.cosine;

import likeness.model.Explanation;
import likeness.model.Scoring;
import likeness.pairs.Scope;
import likeness.pairs.ScoredPairs;
import likeness.profile.Dataset;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * Indexes the data only when it knows what is asked. Finding all links has a limit, which listed pairs do not, and data
 * past it is then refused without being indexed to the end.
 */
final class DeferredScoring implements Scoring {
    private final Dataset dataset;
    private final double[] genes;
    private final Scope scope;
    private final Work work;
    private @Nullable Scoring scoring;

    DeferredScoring(Dataset dataset, double[] genes, Scope scope, Work work) {
        this.dataset = dataset;
        this.genes = genes;
        this.scope = scope;
        this.work = work;
    }

    @Override
    public ScoredPairs links() {
        return indexed((profile, label) -> genes[label] > 0).links();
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
    public boolean isExhaustive() {
        return true;
    }

    private synchronized Scoring indexed(ValueIndex.Compared compared) {
        if (scoring == null) {
            scoring = new CosineScoring(ValueIndex.of(dataset, compared, work), genes, scope, work);
        }
        return scoring;
    }
}
