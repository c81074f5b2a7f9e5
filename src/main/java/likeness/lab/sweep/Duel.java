package likeness.lab.sweep;

import java.util.Locale;
import likeness.lab.statistics.ConfidenceInterval;
import likeness.lab.statistics.SignedRanks;

/**
 * Two entrants compared seed by seed.
 *
 * @param ahead the one that ranks higher
 * @param signs in which lower is better, so a positive effect favours {@code ahead}
 * @param lead by how much {@code ahead} is better, on average
 * @param favoursAhead the direction that the p-value is about
 * @param correctedP by Holm's method, for all pairs of entrants
 */
public record Duel(
        Entrant ahead,
        Entrant behind,
        SignedRanks signs,
        ConfidenceInterval lead,
        boolean favoursAhead,
        double p,
        double correctedP) {
    public static final double SIGNIFICANCE = 0.05;

    Duel corrected(double corrected) {
        return new Duel(ahead, behind, signs, lead, favoursAhead, p, corrected);
    }

    /** Whether the lead of the one ahead is statistically significant. */
    boolean isClear() {
        return correctedP < SIGNIFICANCE && favoursAhead;
    }

    String effectInWords() {
        double size = Math.abs(signs.effect());
        if (size < 0.3) {
            return size < 0.1 ? "negligible" : "small";
        }
        return size < 0.5 ? "medium" : "large";
    }

    /** A p-value with its sign: "= 0.012" or "< 0.001". */
    static String format(double p) {
        return p < 0.001 ? "< 0.001" : String.format(Locale.ROOT, "= %.3f", p);
    }
}
