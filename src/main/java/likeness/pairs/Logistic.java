package likeness.pairs;

/** The logistic function, from log-odds to a probability, and its inverse. */
public final class Logistic {
    private Logistic() {}

    public static double of(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    public static double logOdds(double chance) {
        return Math.log(chance / (1 - chance));
    }
}
