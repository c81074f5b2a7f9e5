package likeness.training.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import likeness.pairs.CandidateSearch;
import likeness.pairs.Logistic;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Scope;
import likeness.pairs.ScoredPairs;
import likeness.profile.Dataset;
import likeness.profile.Pair;
import likeness.work.Work;

/** A first score for each candidate pair, from the data alone, and the scope that the data suggests. */
record FirstGuess(Scope scope, ScoredPairs links) {
    private static final double STEEPNESS = 20;

    /** Partners this unlike each other come from sources that are written in different styles. */
    private static final float OTHER_STYLE = 0.5f;

    /** With this many copies inside a source for each pair of partners, links are not one to one. */
    private static final double MANY_INSIDE = 0.04;

    /** A partner is guessed to match if it leads its rivals and has this share of a typical partner's resemblance. */
    private static final double SHARE_OF_TYPICAL = 0.35;

    private static final double LEAST_LEAD = 1.1;

    static FirstGuess of(PreparedProfiles profiles, Work work) {
        LabelShapes shapes = LabelShapes.of(profiles.dataset());
        int labels = profiles.dataset().labels().size();
        Resemblance all = Resemblance.of(profiles, CandidateSearch.find(profiles, Scope.ALL, work), work);
        Households households = Households.find(all, shapes, labels);
        float threshold = MatchOnset.of(households);
        if (profiles.dataset().sources().size() == 2) {
            Resemblance across = Resemblance.of(profiles, CandidateSearch.find(profiles, Scope.ACROSS, work), work);
            Partners partners = new Partners(profiles.size(), across);
            if (partners.standOut() && !hasCopiesInside(profiles.dataset(), all, partners, threshold)) {
                return of(Scope.ONE_TO_ONE, Households.find(across, shapes, labels), i -> thresholdAmong(partners, i));
            }
        }

        return of(Scope.ALL, households, i -> threshold);
    }

    private static FirstGuess of(Scope scope, Households households, IntToDoubleFunction threshold) {
        Resemblance resemblance = households.resemblance();
        double[] scores = new double[resemblance.pairs().length];
        Arrays.setAll(
                scores,
                i -> scope == Scope.ALL && resemblance.isChance()[i]
                        ? 0
                        : households.correct(
                                i, Logistic.of(STEEPNESS * (resemblance.scores()[i] - threshold.applyAsDouble(i)))));
        return new FirstGuess(scope, new ScoredPairs(resemblance.pairs(), scores));
    }

    private static double thresholdAmong(Partners partners, int index) {
        double lead = partners.lead(index);
        return partners.typicalScore() * SHARE_OF_TYPICAL + Math.max(0, LEAST_LEAD - lead);
    }

    /** Whether profiles with no partner in the other source often have a look-alike in their own. */
    private static boolean hasCopiesInside(Dataset dataset, Resemblance all, Partners partners, float threshold) {
        // One threshold for all pairs would then lose most partners, which is worse than missing the copies.
        if (partners.typicalScore() < Math.max(OTHER_STYLE, threshold)) {
            return false;
        }
        BitSet partnered = partners.partnered(OTHER_STYLE);
        BitSet copies = new BitSet();
        for (int i = 0; i < all.pairs().length; i++) {
            int a = Pair.left(all.pairs()[i]);
            int b = Pair.right(all.pairs()[i]);
            boolean isInside = dataset.sourceOf(a) == dataset.sourceOf(b);
            if (isInside && all.scores()[i] >= partners.typicalScore() && !(partnered.get(a) && partnered.get(b))) {
                copies.set(partnered.get(a) ? b : a);
            }
        }
        return copies.cardinality() >= MANY_INSIDE * partnered.cardinality() / 2;
    }
}
