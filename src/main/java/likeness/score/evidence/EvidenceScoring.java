package likeness.score.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import likeness.index.SecondNeighbours;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.Explanation;
import likeness.score.Scoring;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The evidence model on one dataset: each candidate's own evidence, then any rounds of context, then any correction. */
public final class EvidenceScoring implements Scoring {
    private static final int PAIRS_PER_TASK = 16_384;

    /** Pairs with the log-odds of their own evidence, and those after the stages so far. */
    public record Odds(long[] pairs, float[] own, float[] last) {}

    /** Gives new log-odds from those before it. */
    private sealed interface Stage {
        float[] after(Odds before, Work work);
    }

    private record Round(Context context, double[] weights) implements Stage {
        @Override
        public float[] after(Odds before, Work work) {
            float[] logOdds = new float[before.pairs().length];
            work.forRanges("Weighing context", logOdds.length, PAIRS_PER_TASK, (from, to) -> {
                ContextExtractor extractor = context.extractor();
                for (int i = from; i < to; i++) {
                    logOdds[i] = (float) extractor.measure(before, i).dot(weights);
                }
            });
            return logOdds;
        }
    }

    private record Correction(LinearScorer scorer) implements Stage {
        @Override
        public float[] after(Odds before, Work work) {
            float[] logOdds = scorer.logOdds(before.pairs(), work);
            for (int i = 0; i < logOdds.length; i++) {
                logOdds[i] += before.last()[i];
            }
            return logOdds;
        }
    }

    private final LinearScorer scorer;
    private final List<Stage> stages;
    private final Odds odds;
    private final @Nullable EvidenceScoring previous;
    private @Nullable Context nextContext;
    private @Nullable ScoredPairs links;

    private EvidenceScoring(LinearScorer scorer, List<Stage> stages, Odds odds, @Nullable EvidenceScoring previous) {
        this.scorer = scorer;
        this.stages = stages;
        this.odds = odds;
        this.previous = previous;
    }

    /** Scores the candidates, and then the pairs that the likely ones among them lead to. */
    public static EvidenceScoring of(LinearScorer scorer, Work work) {
        Evidence evidence = scorer.evidence();
        // A model of format 1 has no prior, and goes on scoring every candidate.
        boolean isScreened = evidence.prior().isPresent() && evidence.candidates().length >= Screen.FEWEST_SCREENED;
        long[] candidates = isScreened ? Screen.survivors(scorer, work) : evidence.candidates();
        float[] logOdds = scorer.logOdds(candidates, work);
        long[] more =
                SecondNeighbours.find(evidence.profiles().dataset(), evidence.linkType(), candidates, logOdds, work);
        float[] moreLogOdds = scorer.logOdds(more, work);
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
        return new EvidenceScoring(scorer, List.of(), new Odds(pairs, own, own), null);
    }

    /** The prior's scores, before any context. */
    public static EvidenceScoring byPrior(Evidence evidence, Work work) {
        return of(new LinearScorer(evidence, evidence.layout().priorAlone()), work);
    }

    /** The scores after one more round, with these weights for the {@link ContextFeature}s. */
    public EvidenceScoring withContext(double[] weights, Work work) {
        return then(new Round(nextContext(), weights), work);
    }

    /** The scores with each pair's features, under the weights of this chromosome, added to their log-odds. */
    public EvidenceScoring withCorrection(double[] chromosome, Work work) {
        return then(new Correction(new LinearScorer(evidence().withoutPrior(), chromosome)), work);
    }

    /** The scores before the last round or correction. */
    public EvidenceScoring previous() {
        return Objects.requireNonNull(previous);
    }

    public Evidence evidence() {
        return scorer.evidence();
    }

    /** The log-odds of the links. */
    public Odds odds() {
        return odds;
    }

    /** The log-odds of any pairs. They have the links as their context, and do not change them. */
    public Odds odds(long[] pairs, Work work) {
        float[] own = scorer.logOdds(pairs, work);
        Odds result = new Odds(pairs, own, own);
        for (Stage stage : stages) {
            result = new Odds(pairs, own, stage.after(result, work));
        }
        return result;
    }

    /** What a further round would see. */
    public synchronized Context nextContext() {
        if (nextContext == null) {
            nextContext = new Context(evidence(), odds, stages.size());
        }
        return nextContext;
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
        long pair = Pair.of(a, b);
        float logOdds = odds(new long[] {pair}, Work.onThreads(1)).last()[0];
        List<LinearScorer> scorers = new ArrayList<>(List.of(scorer));
        for (Stage stage : stages) {
            if (stage instanceof Correction correction) {
                scorers.add(correction.scorer());
            }
        }
        List<Explanation.Part> parts = new ArrayList<>(ShapleyValues.of(
                evidence().profiles(),
                pair,
                hasField -> scorers.stream()
                        .mapToDouble(each -> each.logOdds(pair, hasField))
                        .sum()));
        if (!stages.isEmpty()) {
            double ofFields =
                    parts.stream().mapToDouble(Explanation.Part::amount).sum();
            parts.add(new Explanation.Part("Context", logOdds - ofFields, "rivals and shared neighbours"));
        }
        return new Explanation(Logistic.of(logOdds), Explanation.Scale.LOG_ODDS, parts);
    }

    @Override
    public boolean isExhaustive() {
        return false;
    }

    @Override
    public boolean judgesCopies() {
        return evidence().prior().isPresent();
    }

    private EvidenceScoring then(Stage stage, Work work) {
        return new EvidenceScoring(
                scorer,
                Stream.concat(stages.stream(), Stream.of(stage)).toList(),
                new Odds(odds.pairs(), odds.own(), stage.after(odds, work)),
                this);
    }

    private static double[] chances(Odds of) {
        double[] chances = new double[of.last().length];
        Arrays.setAll(chances, i -> Logistic.of(of.last()[i]));
        return chances;
    }
}
