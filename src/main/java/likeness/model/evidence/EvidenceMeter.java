package likeness.model.evidence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import likeness.pairs.Overlap;
import likeness.pairs.Overlaps;
import likeness.pairs.PairComparer;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Rarity;
import likeness.pairs.Spelling;
import likeness.profile.Pair;

/** Measures the evidence of one pair after another. One meter serves one thread. */
public final class EvidenceMeter {
    private static final float NEAR = 0.7f;
    private static final float LEVEL = 1f / Rarity.UNIQUE;
    private static final int MOST_WORD_GENES = 64;

    private final PairComparer comparer;
    private final Genome genome;
    private final Features features;
    private final float logProfiles;
    private final float[] logOfWeight = new float[4096];
    private float agreed;

    public EvidenceMeter(PreparedProfiles profiles) {
        comparer = new PairComparer(profiles);
        genome = new Genome(profiles.dataset().labels().size());
        features = new Features(genome.firstWordGene() + MOST_WORD_GENES);
        logProfiles = (float) Rarity.scale(profiles.size());
        for (int weight = 0; weight < logOfWeight.length; weight++) {
            logOfWeight[weight] = (float) Math.log(1 + 2.0 * weight * LEVEL);
        }
    }

    /** The evidence of the {@link Pair} at the index, valid until the next call. */
    public Features measure(long[] pairs, int index) {
        comparer.moveTo(pairs, index);
        return measure();
    }

    /** The evidence that the pair would give with some of its labels only. */
    Features measure(long pair, IntPredicate hasLabel) {
        comparer.moveTo(pair, hasLabel);
        return measure();
    }

    private Features measure() {
        features.clear();
        agreed = 0;
        while (comparer.nextLabel()) {
            addLabel(genome.indexOf(comparer.label(), Gene.BOTH_PRESENT));
        }
        add(0, Gene.BOTH_PRESENT, 1);
        addOverlaps(0, comparer.whole());
        float shortfall = logProfiles * (1 - agreed);
        add(0, Gene.COINCIDENCE, shortfall / 4);
        add(0, Gene.COINCIDENCE_5, (shortfall + 5) / 4);
        add(0, Gene.COINCIDENCE_10, (shortfall + 10) / 4);

        IntArrayList lone = comparer.loneWords();
        for (int i = 0; i < Math.min(lone.size(), MOST_WORD_GENES); i++) {
            features.add(genome.firstWordGene() + (lone.getInt(i) >>> 12 & Genome.WORD_GENES - 1), 1);
        }
        return features;
    }

    private void addLabel(int base) {
        if (!comparer.onBothSides()) {
            add(base, Gene.ONE_PRESENT, 1);
        } else if (comparer.hasPlaceholder()) {
            add(base, comparer.isEqual() ? Gene.BOTH_PLACEHOLDERS : Gene.ONE_PLACEHOLDER, 1);
        } else {
            add(base, Gene.BOTH_PRESENT, 1);
            float rarity = Math.min(
                            comparer.leftValue().rarity(), comparer.rightValue().rarity())
                    * LEVEL;
            if (comparer.isEqual()) {
                addEqual(base, rarity);
            } else {
                addUnequal(base, rarity);
            }
            if (comparer.leftValue().isNumber() && comparer.rightValue().isNumber()) {
                add(base, Gene.BOTH_NUMBERS, 1);
                addSimilarity(base, Gene.NUMBER_RATIO, comparer.isEqual() ? 1 : numberRatio());
            }
            addOverlaps(base, comparer.overlaps());
        }
    }

    private void addEqual(int base, float rarity) {
        add(base, Gene.EQUAL, 1);
        add(base, Gene.EQUAL_RARITY, 2 * rarity);
        addSimilarity(base, Gene.EDIT, 1);
        addSimilarity(base, Gene.JARO_WINKLER, 1);
        agreed += rarity;
    }

    private void addUnequal(int base, float rarity) {
        Spelling spelling = comparer.spelling();
        boolean isNear = spelling.editSimilarity() >= NEAR;
        add(base, isNear ? Gene.NEAR_RARITY : Gene.UNEQUAL_RARITY, 2 * rarity);
        add(base, Gene.ONE_EDIT, spelling.edits() == 1 ? 1 : 0);
        add(base, Gene.PREFIX, spelling.isPrefix() ? 1 : 0);
        addSimilarity(base, Gene.EDIT, spelling.editSimilarity());
        addSimilarity(base, Gene.JARO_WINKLER, spelling.jaroWinkler());
        float alike = Math.max(
                isNear ? spelling.editSimilarity() : 0,
                comparer.overlaps().words().cosine());
        agreed += rarity * alike * alike;
    }

    private float numberRatio() {
        float left = comparer.leftValue().number();
        float right = comparer.rightValue().number();
        return left == right ? 1 : Math.min(left, right) / Math.max(left, right);
    }

    private void addOverlaps(int base, Overlaps overlaps) {
        addSimilarity(base, Gene.TRIGRAMS, overlaps.trigrams().cosine());
        addSimilarity(base, Gene.TRIGRAMS_CONTAINED, overlaps.trigrams().containment());
        addSimilarity(base, Gene.WORDS, overlaps.words().cosine());
        addWeights(base + Gene.WORDS_CONTAINED.ordinal(), overlaps.words());
        addWeights(base + Gene.DIGITS_CONTAINED.ordinal(), overlaps.digitWords());
    }

    /** Fills six genes in a row: the share contained with its hinges, and the weight shared and unshared. */
    private void addWeights(int first, Overlap overlap) {
        if (overlap.isComparable()) {
            addSimilarity(first, overlap.containment());
            features.add(first + 3, log(overlap.shared()));
            features.add(first + 4, log(overlap.unsharedOfLighter()));
            features.add(first + 5, log(overlap.unsharedOfHeavier()));
        }
    }

    private void addSimilarity(int base, Gene gene, float similarity) {
        addSimilarity(base + gene.ordinal(), similarity);
    }

    private void addSimilarity(int first, float similarity) {
        features.add(first, similarity);
        features.add(first + 1, (similarity - 0.5f) * 2);
        features.add(first + 2, (similarity - 0.8f) * 5);
    }

    private void add(int base, Gene gene, float value) {
        features.add(base + gene.ordinal(), value);
    }

    private float log(int weight) {
        return logOfWeight[Math.min(weight, logOfWeight.length - 1)];
    }
}
