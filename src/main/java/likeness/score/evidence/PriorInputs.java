package likeness.score.evidence;

import java.util.List;
import java.util.stream.Stream;
import likeness.score.network.InputSet;

/**
 * A pair's features as the prior's networks take them: member 0 is the whole profile, and each field is a member. A
 * network bends a similarity by itself, so it is spared the hinges. One instance serves one thread.
 */
final class PriorInputs {
    /** A field's inputs, and then those of the whole profile, which mean something else. */
    static final List<String> NAMES = Stream.concat(
                    FeatureLayout.NAMES.stream(),
                    FeatureLayout.NAMES.stream().limit(Feature.COUNT).map(name -> "whole_" + name))
            .toList();

    /** Where the inputs of the whole profile start. */
    private static final int WHOLE = FeatureLayout.PER_FIELD;

    /** A similarity under this is less than full. */
    private static final float NEARLY_ONE = 0.999f;

    /**
     * For each feature, 0 if it is a hinge, which is always left out. Otherwise, the limit from which it is left out where
     * the two values are equal: a full similarity adds nothing then.
     */
    private static final float[] BELOW = limits();

    private final InputSet set = new InputSet();

    /** The features are in the order of their fields. Those of words are left out, since they belong to one list. */
    InputSet of(FeatureVector features, FeatureLayout layout) {
        set.clear(features.size());
        int end = layout.firstWordFeature();
        int i = 0;
        while (i < features.size() && features.feature(i) < end) {
            int member = features.feature(i) / FeatureLayout.PER_FIELD;
            int base = member * FeatureLayout.PER_FIELD;
            int first = member == 0 ? WHOLE : 0;
            boolean isEqual = false;
            for (;
                    i < features.size()
                            && features.feature(i) >= base
                            && features.feature(i) < base + FeatureLayout.PER_FIELD;
                    i++) {
                int input = features.feature(i) - base;
                isEqual |= input == Feature.EQUAL.ordinal();
                if (BELOW[input] > (isEqual ? features.value(i) : 0)) {
                    set.add(first + input, features.value(i));
                }
            }
            set.endMember(member);
        }
        return set;
    }

    /** From 0 to 1, and 1 only for equal values; or {@link AgreementRates#ABSENT}. */
    static float likeness(InputSet set, int index) {
        if (set.member(index) == 0) {
            return Math.min(NEARLY_ONE, set.value(index, WHOLE + Feature.TRIGRAMS.ordinal()));
        }
        if (set.value(index, Feature.BOTH_PRESENT.ordinal()) == 0) {
            return AgreementRates.ABSENT;
        }
        float edit = set.value(index, Feature.EDIT.ordinal());
        return set.value(index, Feature.EQUAL.ordinal()) > 0
                ? 1
                : Math.min(NEARLY_ONE, Math.max(edit * edit, set.value(index, Feature.TRIGRAMS.ordinal())));
    }

    /** From 0 to 1: how rare the commoner of a field's two values is. */
    static float idf(InputSet set, int index) {
        return (set.value(index, Feature.EQUAL_RARITY.ordinal())
                        + set.value(index, Feature.NEAR_RARITY.ordinal())
                        + set.value(index, Feature.UNEQUAL_RARITY.ordinal()))
                / 2;
    }

    /** Whether each side has a word with a digit that the other lacks. */
    static boolean hasOtherNumbers(InputSet set, int index) {
        return set.value(index, (set.member(index) == 0 ? WHOLE : 0) + Feature.DIGITS_UNSHARED_SHORTER.ordinal()) > 0;
    }

    private static float[] limits() {
        float[] limits = new float[FeatureLayout.PER_FIELD];
        for (int input = 0; input < limits.length; input++) {
            String name = FeatureLayout.NAMES.get(input);
            boolean isSimilarity = FeatureLayout.NAMES.contains(name + "_50");
            limits[input] =
                    name.endsWith("_50") || name.endsWith("_80") ? 0 : isSimilarity ? NEARLY_ONE : Float.MAX_VALUE;
        }
        return limits;
    }
}
