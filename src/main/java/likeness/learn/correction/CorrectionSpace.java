package likeness.learn.correction;

import java.util.Arrays;
import java.util.List;
import likeness.pairs.ScoredPairs;
import likeness.score.evidence.ContextExtractor;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.Feature;
import likeness.score.evidence.FeatureExtractor;
import likeness.score.evidence.FeatureVector;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * The few ways in which answers may correct the prior: a handful of features for each field, and some of the context. With
 * so few weights, one answer moves every pair of its kind.
 */
public final class CorrectionSpace {
    private static final List<Feature> OF_FIELD =
            List.of(Feature.BOTH_PRESENT, Feature.EQUAL, Feature.EQUAL_RARITY, Feature.TRIGRAMS, Feature.WORDS_SHARED);

    /** The bias comes first. */
    private static final List<ContextFeature> OF_CONTEXT = List.of(
            ContextFeature.BIAS,
            ContextFeature.PRIOR_BOUNDED,
            ContextFeature.SAME_SOURCE,
            ContextFeature.MARGIN_LESSER,
            ContextFeature.MARGIN_GREATER,
            ContextFeature.SHARED_MASS,
            ContextFeature.BEST_PATH);

    /** Only the fields with the most influence on the prior have weights. */
    private static final int MOST_FIELDS = 20;

    private static final int PAIRS_PER_TASK = 2048;

    /**
     * Pairs as points of the space.
     *
     * @param offsets the prior's log-odds, within bounds
     */
    record Points(float[] offsets, float[][] features) {}

    /** A weight for each dimension, in the terms of an {@link EvidenceModel}. */
    public record Weights(double[] lastRound, double[] chromosome) {}

    private record Extractors(FeatureExtractor own, ContextExtractor context) {}

    private final EvidenceScoring beforeLastRound;

    /** For each place in a chromosome, its dimension here, or -1. */
    private final int[] dimensionOf;

    private final int dimensions;

    /** Takes the scores to correct, whose last stage is a round of context. */
    CorrectionSpace(EvidenceScoring scoring) {
        beforeLastRound = scoring.previous();
        Evidence evidence = scoring.evidence();
        dimensionOf = new int[evidence.layout().size()];
        Arrays.fill(dimensionOf, -1);
        double[] influence = evidence.prior().orElseThrow().influence();
        int next = OF_CONTEXT.size();
        for (int field : Arrays.copyOf(ScoredPairs.highestFirst(influence), Math.min(MOST_FIELDS, influence.length))) {
            for (Feature feature : influence[field] > 0 ? OF_FIELD : List.<Feature>of()) {
                dimensionOf[evidence.layout().indexOf(field, feature)] = next++;
            }
        }
        dimensions = next;
    }

    int dimensions() {
        return dimensions;
    }

    Points points(long[] pairs, Work work) {
        EvidenceScoring.Odds odds = beforeLastRound.odds(pairs, work);
        Points points = new Points(new float[pairs.length], new float[pairs.length][dimensions]);
        Scratch<Extractors> extractors = new Scratch<>(() -> new Extractors(
                beforeLastRound.evidence().withoutPrior().extractor(),
                beforeLastRound.nextContext().extractor()));
        extractors.forEach("Measuring pairs", pairs.length, PAIRS_PER_TASK, work, (borrowed, i) -> {
            FeatureVector context = borrowed.context().measure(odds, i);
            fill(points.features()[i], borrowed.own().measure(pairs, i), context);
            points.offsets()[i] = context.valueOf(ContextFeature.PRIOR_BOUNDED.ordinal()) * FeatureVector.LOG_ODDS_UNIT;
        });
        return points;
    }

    /** Takes a weight for each dimension, which is added to the prior's log-odds. */
    Weights weights(double[] ofDimension) {
        double[] lastRound = new double[ContextFeature.COUNT];
        lastRound[ContextFeature.PRIOR_BOUNDED.ordinal()] = FeatureVector.LOG_ODDS_UNIT;
        for (int i = 0; i < OF_CONTEXT.size(); i++) {
            lastRound[OF_CONTEXT.get(i).ordinal()] += ofDimension[i];
        }
        return new Weights(
                lastRound,
                Arrays.stream(dimensionOf)
                        .mapToDouble(at -> at < 0 ? 0 : ofDimension[at])
                        .toArray());
    }

    /** The list's scores under these weights. */
    public EvidenceScoring score(Weights weights, Work work) {
        return beforeLastRound.withContext(weights.lastRound(), work).withCorrection(weights.chromosome(), work);
    }

    private void fill(float[] point, FeatureVector own, FeatureVector context) {
        for (int i = 0; i < own.size(); i++) {
            if (dimensionOf[own.feature(i)] >= 0) {
                point[dimensionOf[own.feature(i)]] = own.value(i);
            }
        }
        for (int i = 0; i < OF_CONTEXT.size(); i++) {
            point[i] = context.valueOf(OF_CONTEXT.get(i).ordinal());
        }
    }
}
