package likeness.learn.evidence;

import likeness.compare.EncodedProfiles;
import likeness.compare.Idf;
import likeness.compare.PairComparer;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * How alike each of some pairs looks when nothing is known about the fields: half the share of the rare values that
 * agree, and half the likeness of the whole text.
 *
 * @param scores from 0 to 1
 * @param agreements for each pair, a bit for each of the first 64 fields on which two telling values are much alike
 * @param clashes the same for values that are nothing alike
 * @param equalFields on how many of those fields two telling values are equal
 * @param isChance whether the two share no more than strangers in a list of this length do
 */
record Resemblance(
        long[] pairs, float[] scores, long[] agreements, long[] clashes, byte[] equalFields, boolean[] isChance) {
    private static final int PAIRS_PER_TASK = 4096;

    /** Counts as disagreement, so that one value in common is not a perfect likeness. */
    private static final float DOUBT = 0.4f;

    /** In a list of bare names, one surname in common is half of a profile, and still no sign of a copy. */
    private static final float ONE_FACT = 1.15f;

    private static final float NEARLY_IDENTICAL = 0.7f;

    private static final float CLASH = 0.4f;
    private static final float AGREEMENT = 0.8f;
    private static final float TELLING = 0.3f;

    static Resemblance of(EncodedProfiles profiles, long[] pairs, Work work) {
        Resemblance all = new Resemblance(
                pairs,
                new float[pairs.length],
                new long[pairs.length],
                new long[pairs.length],
                new byte[pairs.length],
                new boolean[pairs.length]);
        Scratch<PairComparer> comparers = new Scratch<>(() -> new PairComparer(profiles));
        work.forRanges(
                "Comparing profiles",
                pairs.length,
                PAIRS_PER_TASK,
                (from, to) -> comparers.accept(comparer -> {
                    for (int i = from; i < to; i++) {
                        comparer.moveTo(pairs, i);
                        all.measure(comparer, i);
                    }
                }));
        return all;
    }

    private void measure(PairComparer pair, int index) {
        float agreed = 0;
        float total = DOUBT;
        while (pair.nextField()) {
            if (pair.onBothSides() && !pair.hasPlaceholder()) {
                float rarity = (pair.leftValue().idf() + pair.rightValue().idf()) / (2f * Idf.UNIQUE);
                float alike = pair.isEqual() ? 1 : alike(pair);
                agreed += rarity * alike;
                total += rarity;
                long bit = rarity >= TELLING && pair.field() < Long.SIZE ? 1L << pair.field() : 0;
                clashes[index] |= alike < CLASH && !pair.spelling().isPrefix() ? bit : 0;
                agreements[index] |= alike >= AGREEMENT ? bit : 0;
                equalFields[index] += (byte) (bit != 0 && pair.isEqual() ? 1 : 0);
            }
        }
        scores[index] = (agreed / total + pair.whole().trigrams().cosine()) / 2;
        float inCommon = Math.max(agreed, (float) pair.whole().words().shared() / Idf.UNIQUE);
        isChance[index] = inCommon < ONE_FACT && scores[index] < NEARLY_IDENTICAL;
    }

    private static float alike(PairComparer pair) {
        int edits = pair.spelling().edits();
        int length = Math.max(pair.leftValue().length(), pair.rightValue().length());
        float mistyped = edits == 1 && length >= 4 ? AGREEMENT : edits == 2 && length >= 9 ? 0.6f : 0;
        float contained = 0.79f * pair.overlaps().words().containment();
        return Math.max(mistyped, Math.max(pair.overlaps().trigrams().cosine(), contained));
    }
}
