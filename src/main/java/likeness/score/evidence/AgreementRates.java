package likeness.score.evidence;

import likeness.score.network.InputSet;

/** How often each field agrees among weighted pairs: what Fellegi and Sunter call its m probabilities. */
final class AgreementRates {
    /** The likeness of a field that one side lacks. */
    static final float ABSENT = -1;

    /** Values less alike than this clash. */
    private static final float UNLIKE = 0.3f;

    /** Imagined pairs that go half one way and half the other, so that a few real ones give no extreme rate. */
    private static final double PSEUDO_COUNT = 1.5;

    /** What is told of each field. The names are part of those in the prior's file. */
    enum Rate {
        /** How many pairs the other rates rest on. */
        SEEN,
        PRESENT,
        EQUAL,
        ALIKE,
        UNLIKE,
        /** Each side has a number or code that the other lacks. */
        OTHER_NUMBERS,
        /**
         * How often a second field clashes where this one does, and where it does not. Slips fall on each field by
         * themselves, whereas a relative has another name and another birth date.
         */
        CLASH_TOGETHER,
        CLASH_ELSEWHERE
    }

    /** For the whole profile and then each field, the weight of the pairs that count towards each {@link Rate}. */
    private final double[][] sums;

    AgreementRates(int members) {
        sums = new double[members][Rate.values().length];
    }

    void add(InputSet pair, double weight) {
        float[] likeness = new float[pair.members()];
        int clashes = 0;
        for (int index = 0; index < likeness.length; index++) {
            likeness[index] = PriorInputs.likeness(pair, index);
            clashes += pair.member(index) > 0 && isClash(likeness[index]) ? 1 : 0;
        }
        for (int index = 0; index < likeness.length; index++) {
            add(pair, index, likeness[index], clashes, weight);
        }
    }

    /**
     * Adds one member of a pair.
     *
     * @param clashes how many of the pair's fields clash
     */
    private void add(InputSet pair, int index, float likeness, int clashes, double weight) {
        double[] sum = sums[pair.member(index)];
        sum[Rate.SEEN.ordinal()] += weight;
        if (likeness != ABSENT) {
            sum[Rate.PRESENT.ordinal()] += weight;
            sum[Rate.EQUAL.ordinal()] += likeness >= 1 ? weight : 0;
            sum[Rate.ALIKE.ordinal()] += likeness * weight;
            sum[Rate.UNLIKE.ordinal()] += isClash(likeness) ? weight : 0;
            sum[Rate.OTHER_NUMBERS.ordinal()] += PriorInputs.hasOtherNumbers(pair, index) ? weight : 0;
            sum[Rate.CLASH_TOGETHER.ordinal()] += isClash(likeness) && clashes > 1 ? weight : 0;
            sum[Rate.CLASH_ELSEWHERE.ordinal()] += !isClash(likeness) && clashes > 0 ? weight : 0;
        }
    }

    /** Fills each member's descriptors for these pairs. */
    void describe(float[][] descriptors, Descriptor.Among among) {
        for (int member = 0; member < descriptors.length; member++) {
            double[] sum = sums[member];
            double present = sum[Rate.PRESENT.ordinal()];
            double unlike = sum[Rate.UNLIKE.ordinal()];
            for (Rate rate : Rate.values()) {
                double part = sum[rate.ordinal()];
                among.set(
                        descriptors[member],
                        rate,
                        switch (rate) {
                            case SEEN -> Descriptor.trust(present);
                            case PRESENT -> logOdds(part, sum[Rate.SEEN.ordinal()]);
                            case CLASH_TOGETHER -> logOdds(part, unlike);
                            case CLASH_ELSEWHERE -> logOdds(part, present - unlike);
                            default -> logOdds(part, present);
                        });
            }
        }
    }

    private static boolean isClash(float likeness) {
        return likeness != ABSENT && likeness < UNLIKE;
    }

    /** The smoothed and scaled log-odds of a share. Near 0 and 1, rates differ far more in effect than in size. */
    private static double logOdds(double part, double whole) {
        double floor = PSEUDO_COUNT + whole / 100;
        return Math.log((part + floor) / (whole - part + floor)) / 3;
    }
}
