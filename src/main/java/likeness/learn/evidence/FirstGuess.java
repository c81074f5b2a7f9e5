package likeness.learn.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Dataset;
import likeness.work.Work;

/** A first score for each candidate pair, from the data alone, and the link type that the data suggests. */
record FirstGuess(LinkType linkType, ScoredPairs links) {
    private static final double STEEPNESS = 20;

    /** Partners this unlike each other come from sources that are written in different styles. */
    private static final float OTHER_STYLE = 0.5f;

    /** With this many copies inside a source for each pair of partners, links are not one to one. */
    private static final double MANY_INSIDE = 0.04;

    /** A partner is guessed to match if it leads its rivals and has this share of a typical partner's resemblance. */
    private static final double SHARE_OF_TYPICAL = 0.35;

    private static final double LEAST_LEAD = 1.1;

    static FirstGuess of(EncodedProfiles profiles, long[] candidates, Work work) {
        FieldShapes shapes = FieldShapes.of(profiles.dataset());
        int fields = profiles.dataset().fields().size();
        Resemblance all = Resemblance.of(profiles, candidates, work);
        Households households = Households.find(all, shapes, fields);
        float threshold = MatchOnset.of(households);
        if (profiles.dataset().sources().size() == 2) {
            Resemblance across = Resemblance.of(profiles, CandidateSearch.find(profiles, LinkType.ACROSS, work), work);
            MutualNeighbours partners = new MutualNeighbours(profiles.size(), across);
            if (partners.standOut() && !hasCopiesInside(profiles.dataset(), all, partners, threshold)) {
                return of(
                        LinkType.ONE_TO_ONE, Households.find(across, shapes, fields), i -> thresholdAmong(partners, i));
            }
        }

        return of(LinkType.ALL, households, i -> threshold);
    }

    private static FirstGuess of(LinkType linkType, Households households, IntToDoubleFunction threshold) {
        Resemblance resemblance = households.resemblance();
        double[] scores = new double[resemblance.pairs().length];
        Arrays.setAll(
                scores,
                i -> linkType == LinkType.ALL && resemblance.isChance()[i]
                        ? 0
                        : households.correct(
                                i, Logistic.of(STEEPNESS * (resemblance.scores()[i] - threshold.applyAsDouble(i)))));
        return new FirstGuess(linkType, new ScoredPairs(resemblance.pairs(), scores));
    }

    private static double thresholdAmong(MutualNeighbours partners, int index) {
        double lead = partners.lead(index);
        return partners.typicalScore() * SHARE_OF_TYPICAL + Math.max(0, LEAST_LEAD - lead);
    }

    /** Whether profiles with no partner in the other source often have a look-alike in their own. */
    private static boolean hasCopiesInside(
            Dataset dataset, Resemblance all, MutualNeighbours partners, float threshold) {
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
