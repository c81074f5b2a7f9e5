package likeness.score.cosine;

/** The losses that the cosine model's weights can be chosen for. */
public enum Fitness {
    /** The paper's: the mean over all pairs. */
    LOG_LOSS,
    /** Half the mean over the matches, plus half the mean over the other pairs. */
    BALANCED_LOG_LOSS,
    /** 1 less the pair F1 at the best threshold above 0. */
    F1,
    /** 1 less the average precision. */
    AVERAGE_PRECISION
}
