package likeness.score.evidence;

import likeness.pairs.Pair;
import likeness.store.SourceMap;

/**
 * The pairs whose text is far more alike than that of their rivals. They need no model to be found, so they show what
 * matches look like even in a list that is written unlike any that the prior has seen.
 */
final class Standouts {
    /** A rival less alike than this is no rival. */
    private static final float FAINT = 0.1f;

    /** A lead counts from this ratio of likeness on, and in full from {@link #CLEAR_LEAD}. */
    private static final double SLIGHT_LEAD = 1.2;

    private static final double CLEAR_LEAD = 2;

    private final SourceMap dataset;
    private final int sampled;

    // For each sampled profile, inside its source and then across: the likeness of its two best pairs.
    private final float[] best;
    private final float[] second;

    Standouts(SourceMap dataset, int sampled) {
        this.dataset = dataset;
        this.sampled = sampled;
        best = new float[2 * sampled];
        second = new float[2 * sampled];
    }

    void add(long pair, float likeness) {
        for (int profile : new int[] {Pair.left(pair), Pair.right(pair)}) {
            if (profile < sampled) {
                int at = placeOf(profile, pair);
                second[at] = Math.max(second[at], Math.min(best[at], likeness));
                best[at] = Math.max(best[at], likeness);
            }
        }
    }

    /** From 0 to 1, once all pairs are added. With several sources, only a pair across them stands out. */
    double weight(long pair, float likeness) {
        double weight = Pair.left(pair) < sampled
                        && (isAcross(pair) || dataset.sources().size() == 1)
                ? 1
                : 0;
        for (int profile : new int[] {Pair.left(pair), Pair.right(pair)}) {
            if (profile < sampled) {
                int at = placeOf(profile, pair);
                weight = Math.min(weight, likeness == best[at] ? lead(at) : 0);
            }
        }
        return weight;
    }

    void describe(float[][] descriptors) {
        double[] leads = new double[2];
        double[] likeness = new double[2];
        for (int at = 0; at < best.length; at++) {
            leads[at % 2] += lead(at) / sampled;
            likeness[at % 2] += best[at] / (double) sampled;
        }
        for (float[] ofMember : descriptors) {
            for (int across = 0; across < 2; across++) {
                Descriptor.STANDOUTS_INSIDE.set(ofMember, across, 2 * Math.sqrt(leads[across]));
                Descriptor.NEAREST_INSIDE.set(ofMember, across, 2 * likeness[across]);
            }
        }
    }

    private double lead(int at) {
        double ratio = best[at] / Math.max(FAINT, second[at]);
        return Math.min(1, Math.max(0, ratio - SLIGHT_LEAD) / (CLEAR_LEAD - SLIGHT_LEAD));
    }

    private int placeOf(int profile, long pair) {
        return 2 * profile + (isAcross(pair) ? 1 : 0);
    }

    private boolean isAcross(long pair) {
        return dataset.sourceOf(Pair.left(pair)) != dataset.sourceOf(Pair.right(pair));
    }
}
