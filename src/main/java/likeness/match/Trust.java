package likeness.match;

import likeness.cluster.Clusters;
import likeness.cluster.Confidence;

/**
 * How far a result can be trusted, judged by how many of its rows are sure. In a list with few duplicates nearly all
 * rows are sure whatever the model does, so the rows that are matched or nearly so are also counted on their own.
 *
 * @param matched the rows that share a cluster with another
 * @param sureMatched those of them that are sure
 * @param nearlyMatched the rows that stand alone and are not sure to
 */
public record Trust(int rows, int matched, int sureMatched, int nearlyMatched, Scores scores) {
    /** The confidence from which a row is sure. */
    public static final double SURE = 0.9;

    // The least shares of sure rows for each level: among all rows, and among those that are matched or nearly so.
    private static final double HIGH_OF_ALL = 0.9;
    private static final double HIGH_OF_MATCHED = 0.75;
    private static final double MEDIUM_OF_ALL = 0.6;
    private static final double MEDIUM_OF_MATCHED = 0.4;

    /** From the worst to the best. */
    public enum Level {
        UNKNOWN,
        LOW,
        MEDIUM,
        HIGH
    }

    /** What the scores behind the confidences are. */
    public enum Scores {
        /** Chances of a match. */
        PROBABILITIES,
        /** Measures of likeness, from which a confidence only ranks the rows. */
        SIMILARITIES,
        /** Made with no field to compare, so no row is sure. */
        BLIND
    }

    /** Takes a pass over the rows. */
    public static Trust of(Clusters clusters, Confidence confidence, Scores scores) {
        int rows = clusters.clusterOf().length;
        int matched = 0;
        int sureMatched = 0;
        int nearlyMatched = 0;
        for (int row = 0; row < rows; row++) {
            boolean isSure = scores != Scores.BLIND && confidence.ofProfile(row) >= SURE;
            if (clusters.members().size(clusters.of(row)) > 1) {
                matched++;
                sureMatched += isSure ? 1 : 0;
            } else if (!isSure) {
                nearlyMatched++;
            }
        }
        return new Trust(rows, matched, sureMatched, nearlyMatched, scores);
    }

    public boolean isBlind() {
        return scores == Scores.BLIND;
    }

    public boolean hasMatches() {
        return matched > 0;
    }

    public double sureShare() {
        return share(rows - (matched - sureMatched) - nearlyMatched, rows);
    }

    /** The share of sure rows among those that are matched or nearly so; 1 if there are none. */
    public double sureShareOfMatched() {
        return share(sureMatched, matched + nearlyMatched);
    }

    public Level level() {
        if (scores == Scores.SIMILARITIES) {
            return Level.UNKNOWN;
        }
        if (sureShare() >= HIGH_OF_ALL && sureShareOfMatched() >= HIGH_OF_MATCHED) {
            return Level.HIGH;
        }
        return sureShare() >= MEDIUM_OF_ALL && sureShareOfMatched() >= MEDIUM_OF_MATCHED ? Level.MEDIUM : Level.LOW;
    }

    /** The level, in one short sentence. */
    public String verdict() {
        if (isBlind()) {
            return "Nothing was compared.";
        }
        if (!hasMatches()) {
            return "No matches were found.";
        }
        return switch (level()) {
            case HIGH -> "This result looks reliable.";
            case MEDIUM -> "Part of this result is in doubt.";
            case UNKNOWN -> "This model cannot say how sure it is.";
            case LOW -> "This result cannot be trusted yet.";
        };
    }

    /** The figures behind the verdict, in one sentence. */
    public String grounds() {
        if (isBlind()) {
            return "No row is sure, because every column was taken for noise or a timestamp.";
        }
        if (scores == Scores.SIMILARITIES) {
            return "The cosine model's scores are not probabilities.";
        }
        return percent(sureShare()) + " of the rows are sure"
                + (hasMatches()
                        ? ", and " + percent(sureShareOfMatched()) + " of those with a match or a near miss."
                        : " to have none.");
    }

    /** What answering questions would do for a result at this level: one sentence, without its full stop. */
    public String prospect() {
        return level() == Level.LOW ? "About ten answers usually mend it" : "A few answers usually improve it";
    }

    public String statement() {
        return verdict() + " " + grounds();
    }

    private static double share(int part, int whole) {
        return whole == 0 ? 1 : (double) part / whole;
    }

    /** Rounded down, so that 100% means all. */
    private static String percent(double share) {
        return (int) (100 * share + 1e-9) + "%";
    }
}
