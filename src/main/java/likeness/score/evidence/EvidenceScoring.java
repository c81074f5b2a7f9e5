package likeness.score.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import likeness.index.LinkType;
import likeness.index.Neighbours;
import likeness.index.SecondNeighbours;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.Explanation;
import likeness.score.Scoring;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The evidence model on one dataset: each candidate's own evidence, and then any rounds of context. */
public final class EvidenceScoring implements Scoring {
    private static final int PAIRS_PER_TASK = 16_384;

    private record Round(Neighbours neighbours, double[] weights) {}

    /** Pairs with the log-odds of their own evidence, and those after the rounds so far. */
    public record Odds(long[] pairs, float[] own, float[] last) {}

    private final LinearScorer weigher;
    private final List<Round> rounds;
    private final Odds odds;
    private @Nullable Neighbours neighbours;
    private @Nullable ScoredPairs links;

    private EvidenceScoring(LinearScorer weigher, List<Round> rounds, Odds odds) {
        this.weigher = weigher;
        this.rounds = rounds;
        this.odds = odds;
    }

    /** Weighs the candidates, and then the pairs that the likely ones among them lead to. */
    public static EvidenceScoring of(LinearScorer weigher, long[] candidates, LinkType linkType, Work work) {
        float[] logOdds = weigher.logOdds(candidates, work);
        long[] more = SecondNeighbours.find(weigher.profiles().dataset(), linkType, candidates, logOdds, work);
        float[] moreLogOdds = weigher.logOdds(more, work);
        long[] pairs = new long[candidates.length + more.length];
        float[] own = new float[pairs.length];
        int first = 0;
        int second = 0;
        for (int i = 0; i < pairs.length; i++) {
            boolean isCandidate =
                    second == more.length || (first < candidates.length && candidates[first] < more[second]);
            pairs[i] = isCandidate ? candidates[first] : more[second];
            own[i] = isCandidate ? logOdds[first++] : moreLogOdds[second++];
        }
        return new EvidenceScoring(weigher, List.of(), new Odds(pairs, own, own));
    }

    /** The scores after one more round, with these weights for the {@link ContextFeature}s. */
    public EvidenceScoring withContext(double[] weights, Work work) {
        Round round = new Round(neighbours(), weights);
        return new EvidenceScoring(
                weigher, Stream.concat(rounds.stream(), Stream.of(round)).toList(), after(round, odds, work));
    }

    /** Those of the links. */
    public Odds odds() {
        return odds;
    }

    /** Those of any pairs, which meet the links as context and change nothing in them. */
    public Odds odds(long[] pairs, Work work) {
        float[] own = weigher.logOdds(pairs, work);
        Odds result = new Odds(pairs, own, own);
        for (Round round : rounds) {
            result = after(round, result, work);
        }
        return result;
    }

    /** Measures, for one thread, what a further round would see of the pair at each index. */
    public IntFunction<FeatureVector> nextContext(Odds of) {
        return context(neighbours(), of);
    }

    @Override
    public synchronized ScoredPairs links() {
        if (links == null) {
            links = new ScoredPairs(odds.pairs(), chances(odds));
        }
        return links;
    }

    @Override
    public double[] score(long[] pairs, Work work) {
        return chances(odds(pairs, work));
    }

    @Override
    public Explanation explain(int a, int b) {
        Odds pair = odds(new long[] {Pair.of(a, b)}, Work.onThreads(1));
        List<Explanation.Part> parts = new ArrayList<>(weigher.parts(Pair.of(a, b)));
        if (!rounds.isEmpty()) {
            parts.add(new Explanation.Part("Context", pair.last()[0] - pair.own()[0], "rivals and shared neighbours"));
        }
        return new Explanation(Logistic.of(pair.last()[0]), Explanation.Scale.LOG_ODDS, parts);
    }

    @Override
    public boolean isExhaustive() {
        return false;
    }

    private synchronized Neighbours neighbours() {
        if (neighbours == null) {
            neighbours = new Neighbours(weigher.profiles().size(), odds.pairs(), odds.last());
        }
        return neighbours;
    }

    private static Odds after(Round round, Odds before, Work work) {
        float[] logOdds = new float[before.pairs().length];
        work.forRanges("Weighing context", logOdds.length, PAIRS_PER_TASK, (from, to) -> {
            IntFunction<FeatureVector> context = context(round.neighbours(), before);
            for (int i = from; i < to; i++) {
                logOdds[i] = (float) context.apply(i).dot(round.weights());
            }
        });
        return new Odds(before.pairs(), before.own(), logOdds);
    }

    private static IntFunction<FeatureVector> context(Neighbours neighbours, Odds of) {
        ContextExtractor meter = new ContextExtractor(neighbours);
        return i -> meter.measure(of, i);
    }

    private static double[] chances(Odds of) {
        double[] chances = new double[of.last().length];
        Arrays.setAll(chances, i -> Logistic.of(of.last()[i]));
        return chances;
    }
}
