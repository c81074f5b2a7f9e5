package likeness.learn.rules;

import java.util.random.RandomGenerator;

/** Hill climbing: makes the best change of one symbol, for as long as that helps. */
record Climb(DecisionList.Offer offer, int evaluations) {
    private static final int MOST_STEPS = 6;

    /** Where attributes have more symbols than this in all, a quick step tries only some of the attributes. */
    private static final int QUICK_TRIES = 300;

    static Climb quickly(Rule start, DecisionList list, RandomGenerator random) {
        return from(start, list, QUICK_TRIES, random);
    }

    /** Builds a rule from nothing and tries every symbol, which finds the few telling columns among thousands. */
    static Climb thoroughly(DecisionList list, RandomGenerator random) {
        return from(Rule.ofAnything(list.samples().attributes()), list, Integer.MAX_VALUE, random);
    }

    private static Climb from(Rule start, DecisionList list, int mostTries, RandomGenerator random) {
        Alphabet alphabet = list.samples().alphabet();
        DecisionList.Offer best = list.offer(start);
        int evaluations = 1;
        for (int step = 0; step < MOST_STEPS; step++) {
            DecisionList.Offer from = best;
            int first = random.nextInt(alphabet.attributes());
            int tries = 0;
            for (int i = 0; i < alphabet.attributes() && tries < mostTries; i++) {
                int attribute = (first + i) % alphabet.attributes();
                for (int symbol = Rule.ANY; symbol < alphabet.size(attribute); symbol++, tries++) {
                    DecisionList.Offer next = list.offer(from.rule().with(attribute, symbol));
                    best = next.gain() > best.gain() + Pruning.NOTICEABLE ? next : best;
                }
            }
            evaluations += tries;
            if (best.gain() <= from.gain()) {
                break;
            }
        }
        return new Climb(best, evaluations);
    }
}
