package likeness.score.evidence;

import java.util.List;
import java.util.Optional;
import likeness.index.Neighbours;
import likeness.score.network.Evaluator;
import likeness.score.network.Network;
import likeness.store.Dataset;

/** The links of a list as one round of context sees them. Safe to use from any thread. */
public final class Context {
    private final Dataset dataset;
    private final Neighbours neighbours;
    private final LinkStatistics links;
    private final float[][] descriptors;
    private final List<Network> networks;
    private final int round;

    /** Takes the log-odds that the round starts from. Rounds are numbered from 0. */
    Context(Evidence evidence, EvidenceScoring.Odds odds, int round) {
        dataset = evidence.profiles().dataset();
        neighbours = new Neighbours(dataset.size(), odds.pairs(), odds.last());
        links = new LinkStatistics(
                dataset, odds.pairs(), odds.last(), Math.min(evidence.searched(), LinkStatistics.SAMPLE));
        descriptors = new float[][] {
            evidence.prior().map(adapted -> adapted.list().clone()).orElse(new float[Descriptor.NAMES.size()])
        };
        links.describe(descriptors[0]);
        networks = evidence.prior().map(Evidence.Adapted::context).orElse(List.of());
        this.round = round;
    }

    /** What the prior is told about the list. */
    public float[][] descriptors() {
        return descriptors;
    }

    /** For one thread. */
    public ContextExtractor extractor() {
        Optional<Evaluator> prior = round < networks.size()
                ? Optional.of(networks.get(round).given(descriptors).evaluator())
                : Optional.empty();
        return new ContextExtractor(dataset, neighbours, links, prior);
    }
}
