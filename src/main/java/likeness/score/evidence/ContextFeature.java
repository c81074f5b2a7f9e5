package likeness.score.evidence;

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
    BEST_PATH;

    public static final int COUNT = values().length;

    /** The weights of a round that changes no score. */
    public static double[] unchanged() {
        double[] weights = new double[COUNT];
        weights[LAST_ROUND.ordinal()] = ContextExtractor.LOG_ODDS_UNIT;
        return weights;
    }
}
