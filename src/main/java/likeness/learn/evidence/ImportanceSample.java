package likeness.learn.evidence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.truth.Entities;
import likeness.truth.Truth;

/**
 * A sample of a list of pairs in which the telling ones are more likely. Each counts for as many as it stands for, so
 * the sample's loss estimates that of the whole list.
 *
 * @param indexes into the list, ascending
 */
public record ImportanceSample(int[] indexes, float[] targets, float[] counts) {
    /** The target of a pair that has no answer, and is never drawn. */
    public static final float UNKNOWN = -1;

    private static final double LEAST_INTEREST = 0.01;
    private static final double SMALL_ENTITY = 4;

    public static float[] targets(long[] pairs, Truth truth) {
        float[] targets = new float[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            targets[i] = switch (truth.answer(Pair.left(pairs[i]), Pair.right(pairs[i]))) {
                case SAME -> 1;
                case DIFFERENT -> 0;
                case UNKNOWN -> UNKNOWN;
            };
        }
        return targets;
    }

    /** About as many matches as others, as far as there are. */
    public static ImportanceSample balanced(float[] targets, int size) {
        double matches = 1 + matches(targets);
        double others = Math.min(1, matches / (targets.length + 2 - matches));
        return of(targets, size, i -> targets[i] > 0.5 ? 1 : others);
    }

    /** Mostly the pairs that these log-odds get wrong, or nearly so. */
    public static ImportanceSample hardest(float[] targets, float[] logOdds, int size) {
        return of(targets, size, i -> LEAST_INTEREST + Math.sqrt(Math.abs(targets[i] - Logistic.of(logOdds[i]))));
    }

    /** Mostly the pairs whose log-odds are near 0, whatever their targets. */
    public static ImportanceSample doubtful(float[] targets, float[] logOdds, int size) {
        return of(targets, size, i -> 1 / (4.0 + logOdds[i] * logOdds[i]));
    }

    /** About this many of the pairs, each with a chance in proportion to its interest. */
    static ImportanceSample of(float[] targets, int size, IntToDoubleFunction interestOf) {
        float[] interest = new float[targets.length];
        for (int i = 0; i < interest.length; i++) {
            interest[i] = targets[i] == UNKNOWN ? 0 : (float) interestOf.applyAsDouble(i);
        }
        double scale = scaleToReach(size, interest);
        IntArrayList drawn = new IntArrayList();
        // Evenly spaced draws: pairs stand in the order of a hash, so no seed is needed.
        double due = 0.5;
        for (int i = 0; i < interest.length; i++) {
            due += Math.min(1, scale * interest[i]);
            if (due >= 1) {
                due--;
                drawn.add(i);
            }
        }
        ImportanceSample draw =
                new ImportanceSample(drawn.toIntArray(), new float[drawn.size()], new float[drawn.size()]);
        for (int i = 0; i < drawn.size(); i++) {
            draw.targets[i] = targets[draw.indexes[i]];
            draw.counts[i] = (float) Math.max(1, 1 / (scale * interest[draw.indexes[i]]));
        }
        return draw;
    }

    /** The drawn ones of the list's pairs. */
    public long[] of(long[] pairs) {
        return Arrays.stream(indexes).mapToLong(i -> pairs[i]).toArray();
    }

    /** The same pairs, each counting this many times as much. */
    public ImportanceSample times(float factor) {
        float[] scaled = new float[counts.length];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = factor * counts[i];
        }
        return new ImportanceSample(indexes, targets, scaled);
    }

    /**
     * The same pairs, of which those of large entities count for less. An entity of 60 profiles has 1,770 pairs and
     * teaches little more than one of six, so it must not outvote all others.
     */
    public ImportanceSample fairToEntities(long[] pairs, Truth truth) {
        if (!(truth instanceof Entities entities)) {
            return this;
        }
        float[] fair = new float[counts.length];
        for (int i = 0; i < fair.length; i++) {
            double left = entities.members().size(entities.entityOf(Pair.left(pairs[indexes[i]])));
            double right = entities.members().size(entities.entityOf(Pair.right(pairs[indexes[i]])));
            fair[i] = counts[i] * (float) Math.min(1, SMALL_ENTITY / Math.sqrt(left * right));
        }
        return new ImportanceSample(indexes, targets, fair);
    }

    static double matches(float[] targets) {
        double matches = 0;
        for (float target : targets) {
            matches += Math.max(target, 0);
        }
        return matches;
    }

    private static double scaleToReach(int size, float[] interest) {
        double scale = 1e-9;
        for (int round = 0; round < 5; round++) {
            double expected = 1e-30;
            for (float each : interest) {
                expected += Math.min(1, scale * each);
            }
            scale *= size / expected;
        }
        return scale;
    }
}
