package likeness.api;

import java.util.List;

/**
 * Why a pair of rows has its score.
 *
 * @param score from 0 to 1
 * @param isLogOdds whether the parts add up to the score's log-odds, rather than to the score itself
 */
public record PairExplanation(double score, boolean isLogOdds, List<Part> parts) {
    /**
     * One reason.
     *
     * @param name a field, or a reason that belongs to no single field
     * @param amount what it adds; below 0 it speaks against a match
     * @param detail a few words on what was seen; may be empty
     */
    public record Part(String name, double amount, String detail) {}

    /** Keeps a copy of the parts. */
    public PairExplanation {
        parts = List.copyOf(parts);
    }
}
