package likeness.ui.review;

import java.util.List;
import java.util.Optional;
import likeness.match.Trust;
import likeness.text.Wording;

/** The review's progress in plain words. */
record Progress(String headline, String detail, boolean isSettled) {
    /** Answers that change less than this share of the matches have stopped mattering. */
    private static final double QUIET = 0.01;

    /** One quiet batch may be luck. */
    private static final int QUIET_BATCHES = 2;

    Progress(String headline, String detail) {
        this(headline, detail, false);
    }

    /** Whether the last batches changed little. A model that is surely wrong is quiet too, so this is not enough. */
    private static boolean isQuiet(List<Retraining.Change> changes) {
        return changes.size() >= QUIET_BATCHES
                && changes.stream().skip(changes.size() - QUIET_BATCHES).allMatch(change -> change.share() < QUIET);
    }

    /**
     * Says that the result has settled only if the answers change little, contradict nothing, and leave it trusted.
     *
     * @param isSurprised whether a recent answer went against what the model was sure of
     * @param trust of the result as it stands; empty while that is being worked out
     */
    static Progress of(List<Retraining.Change> changes, boolean isSurprised, Optional<Trust> trust) {
        if (changes.isEmpty()) {
            return new Progress(
                    "Keep going",
                    "After " + Retraining.BATCH + " questions you will see how much your answers changed.");
        }
        Retraining.Change last = changes.get(changes.size() - 1);
        String detail = "Answers " + (last.from() + 1) + " to " + last.to() + " changed "
                + Wording.percent(last.share()) + " of the matches.";
        if (last.share() >= QUIET) {
            return new Progress("Answers still change the result", detail);
        }
        if (isSurprised) {
            return new Progress("Keep going", detail + " But a recent one went against what the model was sure of.");
        }
        if (trust.isEmpty()) {
            return new Progress("Keep going", detail);
        }
        if (trust.get().level() != Trust.Level.HIGH) {
            return new Progress(
                    "The result is still in doubt", detail + " " + trust.get().grounds());
        }
        return isQuiet(changes)
                ? new Progress(
                        "The result has settled", detail + " More are unlikely to change much, so you can stop.", true)
                : new Progress("Nearly settled", detail);
    }

    /** Whether {@link #of} has a use for the trust, which takes a pass over the links. */
    static boolean needsTrust(List<Retraining.Change> changes) {
        return !changes.isEmpty() && changes.get(changes.size() - 1).share() < QUIET;
    }
}
