package likeness.cli;

import java.util.Arrays;
import java.util.OptionalDouble;
import likeness.match.MatchResult;
import likeness.match.Trust;
import likeness.text.Wording;

/** Prints how far a result can be trusted and, unless it can, what to do next. */
final class TrustListing {
    private static final String TO_THE_QUESTIONS =
            "open the files in the window, press Find duplicates, and turn to the Review page.";

    private TrustListing() {}

    /** Answers teach only a model that was learned from the data alone. */
    static void print(Trust trust, MatchResult result, boolean isTeachable, Terminal terminal) {
        if (trust.isBlind()) {
            terminal.print("%s Correct a column's type with --type COLUMN=TYPE.", trust.statement());
            return;
        }
        if (!trust.hasMatches()) {
            terminal.print("%s %s", trust.statement(), nearest(result));
            terminal.print(
                    "If you expected some, check how the columns were read, lower --threshold, or answer about ten"
                            + " questions: %s",
                    TO_THE_QUESTIONS);
            return;
        }
        terminal.print("%s", trust.statement());
        if (trust.level() == Trust.Level.HIGH) {
            return;
        }
        if (!isTeachable) {
            terminal.print("Check the rows with the least confidence, or match with no --model and compare.");
        } else {
            terminal.print("%s: %s", trust.prospect(), TO_THE_QUESTIONS);
        }
    }

    private static String nearest(MatchResult result) {
        OptionalDouble best = Arrays.stream(result.scoring().links().scores()).max();
        return best.isEmpty()
                ? "No two rows had enough in common to be compared."
                : Wording.format(
                        "The nearest pair scores %.3f, and the threshold is %.3f.",
                        best.getAsDouble(), result.model().threshold());
    }
}
