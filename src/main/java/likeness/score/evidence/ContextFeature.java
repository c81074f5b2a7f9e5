package likeness.score.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What the other links say about a pair. Where the two profiles each give a figure, both count, the lesser first. */
public enum ContextFeature {
    BIAS,
    OWN_EVIDENCE,
    OWN_EVIDENCE_SQUASHED,
    LAST_ROUND,
    LAST_ROUND_SQUASHED,
    MARGIN_LESSER,
    MARGIN_GREATER,
    BEST_FOR_BOTH,
    BEST_FOR_EITHER,
    RIVAL_LESSER,
    RIVAL_GREATER,
    SHARED_MASS,
    SHARED_SHARE_LESSER,
    SHARED_SHARE_GREATER,
    OTHER_MASS_LESSER,
    OTHER_MASS_GREATER,
    OTHER_SHARE_LESSER,
    OTHER_SHARE_GREATER,
    BEST_PATH,

    // With several sources: the rivals in the partner's source alone, and how these two sources link in this list.
    SAME_SOURCE,
    SOURCE_MARGIN_LESSER,
    SOURCE_MARGIN_GREATER,
    SOURCE_MASS_LESSER,
    SOURCE_MASS_GREATER,
    LINK_RATE_LESSER,
    LINK_RATE_GREATER,
    REPEAT_RATE_LESSER,
    REPEAT_RATE_GREATER,
    /** The chance of the best rival, as far as the sources do not link one profile to several. */
    EXCLUSIVE_RIVAL_LESSER,
    EXCLUSIVE_RIVAL_GREATER,

    /** The log-odds that the {@link Prior} gives all the other features. */
    PRIOR,
    /** The same, held within bounds, so that a few answers can overturn what the prior is sure of. */
    PRIOR_BOUNDED;

    public static final int COUNT = values().length;

    /** As files spell them. */
    static final List<String> NAMES = Arrays.stream(values())
            .map(feature -> feature.name().toLowerCase(Locale.ROOT))
            .toList();

    /** The weights of a round that leaves all to the prior. */
    public static double[] priorAlone() {
        double[] weights = new double[COUNT];
        weights[PRIOR.ordinal()] = FeatureVector.LOG_ODDS_UNIT;
        return weights;
    }
}
