package likeness.learn;

import java.util.List;
import java.util.function.Supplier;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.evidence.Prior;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.truth.Truth;

/** Which link types the truth leaves open. */
public final class LinkTypes {
    /** Below this share of matches inside one source, comparing inside it brings more mistakes than matches. */
    private static final double RARE = 0.05;

    /** The rule of three: a sample that shows none may well have been due this many. */
    private static final int UNSEEN = 3;

    private LinkTypes() {}

    /** The strictest first, so that it wins a tie. */
    static List<LinkType> worthTrying(LabelledData data, Settings settings) {
        if (!settings.isAuto(Setting.LINKS)) {
            return List.of(settings.choice(Setting.LINKS, LinkType.class));
        }
        if (toCompare(data) == LinkType.ALL) {
            return List.of(LinkType.ALL);
        }
        // Listed pairs are judged one by one, so they cannot show that one-to-one links would be safe.
        return data.truth() instanceof Entities
                ? List.of(LinkType.ONE_TO_ONE, LinkType.ACROSS)
                : List.of(LinkType.ACROSS);
    }

    /**
     * The same for a model that builds on the prior, which finds out by itself how sources link. It is overruled only by
     * enough matches, and not where it is sure of matches inside a source on which the truth is silent.
     *
     * @param byPrior the prior's scores when any two profiles may match
     */
    static List<LinkType> worthTrying(LabelledData data, Settings settings, Supplier<ScoredPairs> byPrior) {
        List<LinkType> byTruth = worthTrying(data, settings);
        if (!settings.isAuto(Setting.LINKS) || byTruth.contains(LinkType.ALL)) {
            return byTruth;
        }
        Truth truth = data.truth();
        if (data.dataset().sources().size() == 1 || RARE * truth.matches() < UNSEEN) {
            return List.of(LinkType.ALL);
        }
        if (truth.isComplete(data.dataset().size())) {
            return byTruth;
        }
        return hasUnlabelledCopies(data, byPrior.get()) ? List.of(LinkType.ALL) : byTruth;
    }

    /** Whether the sure links inside a source that have no label are many, while those that have one prove right. */
    private static boolean hasUnlabelledCopies(LabelledData data, ScoredPairs links) {
        long[] sure = links.filter(link -> links.score(link) >= Prior.SURE).pairs();
        long right = 0;
        long wrong = 0;
        long inside = 0;
        for (long pair : sure) {
            switch (data.truth().answer(Pair.left(pair), Pair.right(pair))) {
                case SAME -> right++;
                case DIFFERENT -> wrong++;
                case UNKNOWN -> inside += isInside(data, pair) ? 1 : 0;
            }
        }
        return inside > RARE * Math.max(sure.length, data.truth().matches()) && wrong <= (1 - Prior.SURE) * right;
    }

    /** {@link LinkType#ACROSS} if matches inside one source are rare, else {@link LinkType#ALL}. */
    public static LinkType toCompare(LabelledData data) {
        long[] inside = {0};
        data.truth().forEachMatch(pair -> inside[0] += isInside(data, pair) ? 1 : 0);
        return inside[0] < RARE * data.truth().matches() ? LinkType.ACROSS : LinkType.ALL;
    }

    private static boolean isInside(LabelledData data, long pair) {
        return data.dataset().sourceOf(Pair.left(pair)) == data.dataset().sourceOf(Pair.right(pair));
    }
}
