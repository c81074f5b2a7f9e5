package likeness.score;

import java.util.List;

/** Why a pair has its score: parts that add up to the score, or to its log-odds. */
public record Explanation(double score, Scale scale, List<Part> parts) {
    /** What the parts add up to. */
    public enum Scale {
        SCORE,
        LOG_ODDS
    }

    /**
     * One step of the waterfall.
     *
     * @param name a field, or a reason that belongs to no label
     * @param detail a few words on what was seen; may be empty
     */
    public record Part(String name, double amount, String detail) {}

    public double total() {
        return parts.stream().mapToDouble(Part::amount).sum();
    }
}
