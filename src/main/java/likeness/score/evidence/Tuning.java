package likeness.score.evidence;

import java.util.List;

/**
 * The constants that were chosen by hand for matching with no labels or a few answers. Everything else is fitted, or
 * only bounds the work that is done. {@code docs/benchmarks.md} shows what happens without each.
 */
public final class Tuning {
    /** How often a list's clusters teach it weights of its own. */
    public static final int SELF_TRAINING_ROUNDS = 2;

    /** In those rounds, pairs that share a cluster at this threshold match, and those apart at one less it differ. */
    public static final double SURE = 0.75;

    /** However many matches are guessed, together they weigh as much as this many known ones, so the prior holds. */
    public static final double GUESSED_MATCHES = 40;

    /** How far all log-odds may be off together with no labels, on a list that raises no special doubt. */
    public static final double DOUBT = 2.5;

    /** Answers correct the prior by weights that are drawn from a normal distribution with one of these spreads. */
    public static final List<Double> SPREADS = List.of(0.25, 0.8, 2.0);

    /** How likely each of the spreads is, before any answer. */
    public static final List<Double> SPREAD_CHANCES = List.of(0.55, 0.3, 0.15);

    /** The prior's log-odds are held within this of 0 before answers correct them. */
    static final float BOUND = 8;

    /** How often an answer is taken to be wrong. */
    public static final double SLIP = 0.04;

    private Tuning() {}
}
