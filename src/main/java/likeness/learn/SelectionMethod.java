package likeness.learn;

/** The selection methods that a user can choose. */
public enum SelectionMethod {
    BEST_TOGETHER,
    WHEEL,
    TOURNAMENT,
    /** No breeding at all: the baseline that the others should beat. */
    RANDOM,
    RANK,
    /** Stochastic universal sampling. */
    SUS,
    /** Stands for any operator from a jar, each of which is chosen by its own name. */
    PLUGIN
}
