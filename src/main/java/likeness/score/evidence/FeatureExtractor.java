package likeness.score.evidence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import java.util.function.IntPredicate;
import likeness.compare.EncodedProfiles;
import likeness.compare.EncodedQuery;
import likeness.compare.Idf;
import likeness.compare.Overlap;
import likeness.compare.Overlaps;
import likeness.compare.PairComparer;
import likeness.compare.StringSimilarity;
import likeness.pairs.Pair;
import likeness.score.network.Evaluator;
import likeness.score.network.InputSet;
import likeness.store.Dataset;

/** Measures the evidence of one pair after another. One extractor serves one thread. */
public final class FeatureExtractor {
    private static final float NEAR = 0.7f;
    private static final float LEVEL = 1f / Idf.UNIQUE;
    private static final int MOST_WORD_FEATURES = 64;

    private final Dataset dataset;
    private final Optional<Evaluator> prior;
    private final PriorInputs priorInputs = new PriorInputs();
    private final PairComparer comparer;
    private final FeatureLayout layout;
    private final FeatureVector features;
    private final float logProfiles;
    private final float[] logOfWeight = new float[4096];
    private final float[] logOfLength = new float[128];
    private float agreed;

    public FeatureExtractor(EncodedProfiles profiles, Optional<Evaluator> prior) {
        this.prior = prior;
        dataset = profiles.dataset();
        for (int length = 1; length < logOfLength.length; length++) {
            logOfLength[length] = (float) Math.log(length) / 3;
        }
        comparer = new PairComparer(profiles);
        layout = new FeatureLayout(profiles.dataset().fields().size());
        features = new FeatureVector(layout.firstWordFeature() + MOST_WORD_FEATURES);
        logProfiles = (float) Idf.scale(profiles.size());
        for (int weight = 0; weight < logOfWeight.length; weight++) {
            logOfWeight[weight] = (float) Math.log(1 + 2.0 * weight * LEVEL);
        }
    }

    /** The evidence of the {@link Pair} at the index, valid until the next call. */
    public FeatureVector measure(long[] pairs, int index) {
        comparer.moveTo(pairs, index);
        return withPrior(measure(pairs[index]));
    }

    /** The same evidence, in the form that the prior's networks take. */
    public InputSet priorInputs(long[] pairs, int index) {
        comparer.moveTo(pairs, index);
        return priorInputs.of(measure(pairs[index]), layout);
    }

    /** The evidence that the pair would give with some of its fields only. */
    FeatureVector measure(long pair, IntPredicate hasField) {
        comparer.moveTo(pair, hasField);
        return withPrior(measure(pair));
    }

    /** The evidence between a profile from outside the list and one of it. */
    FeatureVector measure(EncodedQuery query, int profile) {
        comparer.moveTo(query, profile);
        return withPrior(measureCompared(false));
    }

    /** The evidence between two profiles of the list, as it would be if the first came from outside. */
    FeatureVector measureAsQuery(int a, int b) {
        comparer.moveTo(a, b);
        return withPrior(measureCompared(false));
    }

    private FeatureVector withPrior(FeatureVector measured) {
        if (prior.isPresent()) {
            float logOdds = prior.get().of(priorInputs.of(measured, layout));
            measured.addSigned(Feature.PRIOR.ordinal(), logOdds / FeatureVector.LOG_ODDS_UNIT);
        }
        return measured;
    }

    private FeatureVector measure(long pair) {
        return measureCompared(dataset.sources().size() > 1
                && dataset.sourceOf(Pair.left(pair)) == dataset.sourceOf(Pair.right(pair)));
    }

    private FeatureVector measureCompared(boolean sharesOneOfSeveralSources) {
        features.clear();
        agreed = 0;
        while (comparer.nextField()) {
            addField(layout.indexOf(comparer.field(), Feature.BOTH_PRESENT));
        }
        add(0, Feature.BOTH_PRESENT, 1);
        addOverlaps(0, comparer.whole());
        float shortfall = logProfiles * (1 - agreed);
        add(0, Feature.COINCIDENCE, shortfall / 4);
        add(0, Feature.COINCIDENCE_5, (shortfall + 5) / 4);
        add(0, Feature.COINCIDENCE_10, (shortfall + 10) / 4);
        add(0, Feature.SAME_SOURCE, sharesOneOfSeveralSources ? 1 : 0);

        IntArrayList lone = comparer.loneWords();
        for (int i = 0; i < Math.min(lone.size(), MOST_WORD_FEATURES); i++) {
            features.add(layout.firstWordFeature() + (lone.getInt(i) >>> 12 & FeatureLayout.WORD_FEATURES - 1), 1);
        }
        return features;
    }

    private void addField(int base) {
        if (!comparer.onBothSides()) {
            add(base, Feature.ONE_PRESENT, 1);
        } else if (comparer.hasPlaceholder()) {
            add(base, comparer.isEqual() ? Feature.BOTH_PLACEHOLDERS : Feature.ONE_PLACEHOLDER, 1);
        } else {
            add(base, Feature.BOTH_PRESENT, 1);
            float idf =
                    Math.min(comparer.leftValue().idf(), comparer.rightValue().idf()) * LEVEL;
            if (comparer.isEqual()) {
                addEqual(base, idf);
            } else {
                addUnequal(base, idf);
            }
            if (comparer.leftValue().isNumber() && comparer.rightValue().isNumber()) {
                add(base, Feature.BOTH_NUMBERS, 1);
                addSimilarity(base, Feature.NUMBER_RATIO, comparer.isEqual() ? 1 : numberRatio());
            }
            addOverlaps(base, comparer.overlaps());
        }
    }

    private void addEqual(int base, float idf) {
        add(base, Feature.EQUAL, 1);
        add(base, Feature.EQUAL_RARITY, 2 * idf);
        add(base, Feature.EQUAL_COUNT, logCount(idf));
        addSimilarity(base, Feature.EDIT, 1);
        addSimilarity(base, Feature.JARO_WINKLER, 1);
        agreed += idf;
    }

    private void addUnequal(int base, float idf) {
        StringSimilarity spelling = comparer.spelling();
        boolean isNear = spelling.editSimilarity() >= NEAR;
        add(base, isNear ? Feature.NEAR_RARITY : Feature.UNEQUAL_RARITY, 2 * idf);
        add(base, Feature.COMMONER_COUNT, logCount(idf));
        add(
                base,
                Feature.RARER_COUNT,
                logCount(LEVEL
                        * Math.max(
                                comparer.leftValue().idf(),
                                comparer.rightValue().idf())));
        int shorter =
                Math.min(comparer.leftValue().length(), comparer.rightValue().length());
        add(base, Feature.LENGTH, logOfLength[Math.min(shorter, logOfLength.length - 1)]);
        for (long found = comparer.findings(); found != 0; found &= found - 1) {
            features.add(base + Feature.COUNT + Long.numberOfTrailingZeros(found), 1);
        }
        add(base, Feature.ONE_EDIT, spelling.edits() == 1 ? 1 : 0);
        add(base, Feature.PREFIX, spelling.isPrefix() ? 1 : 0);
        addSimilarity(base, Feature.EDIT, spelling.editSimilarity());
        addSimilarity(base, Feature.JARO_WINKLER, spelling.jaroWinkler());
        float alike = Math.max(
                isNear ? spelling.editSimilarity() : 0,
                comparer.overlaps().words().cosine());
        agreed += idf * alike * alike;
    }

    private float logCount(float idf) {
        return (1 - idf) * logProfiles / 3;
    }

    private float numberRatio() {
        float left = comparer.leftValue().number();
        float right = comparer.rightValue().number();
        return left == right ? 1 : Math.max(0, Math.abs(left) < Math.abs(right) ? left / right : right / left);
    }

    private void addOverlaps(int base, Overlaps overlaps) {
        addSimilarity(base, Feature.TRIGRAMS, overlaps.trigrams().cosine());
        addSimilarity(base, Feature.TRIGRAMS_CONTAINED, overlaps.trigrams().containment());
        addSimilarity(base, Feature.WORDS, overlaps.words().cosine());
        addWeights(base + Feature.WORDS_CONTAINED.ordinal(), overlaps.words());
        addWeights(base + Feature.DIGITS_CONTAINED.ordinal(), overlaps.digitWords());
    }

    /** Fills six features in a row: the share contained with its hinges, and the weight shared and unshared. */
    private void addWeights(int first, Overlap overlap) {
        if (overlap.isComparable()) {
            addSimilarity(first, overlap.containment());
            features.add(first + 3, log(overlap.shared()));
            features.add(first + 4, log(overlap.unsharedOfLighter()));
            features.add(first + 5, log(overlap.unsharedOfHeavier()));
        }
    }

    private void addSimilarity(int base, Feature feature, float similarity) {
        addSimilarity(base + feature.ordinal(), similarity);
    }

    private void addSimilarity(int first, float similarity) {
        features.add(first, similarity);
        features.add(first + 1, (similarity - 0.5f) * 2);
        features.add(first + 2, (similarity - 0.8f) * 5);
    }

    private void add(int base, Feature feature, float value) {
        features.add(base + feature.ordinal(), value);
    }

    private float log(int weight) {
        return logOfWeight[Math.min(weight, logOfWeight.length - 1)];
    }
}
