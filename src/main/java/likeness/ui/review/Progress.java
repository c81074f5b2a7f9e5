package likeness.ui.review;

import java.util.List;
import likeness.chart.draw.Numerals;
import likeness.review.rulings.SpotCheck;
import likeness.ui.page.Formats;

/** The review's progress in plain words. */
record Progress(String headline, String detail) {
    /** Answers that change less than this share of the matches have stopped mattering. */
    private static final double SETTLED = 0.01;

    /** One quiet batch may be luck. */
    private static final int QUIET_BATCHES = 2;

    static boolean isSettled(List<Retraining.Change> changes) {
        return changes.size() >= QUIET_BATCHES
                && changes.stream().skip(changes.size() - QUIET_BATCHES).allMatch(change -> change.share() < SETTLED);
    }

    static Progress of(List<Retraining.Change> changes) {
        if (changes.isEmpty()) {
            return new Progress(
                    "Keep going", "After " + Retraining.BATCH + " answers you will see how much they changed.");
        }
        Retraining.Change last = changes.get(changes.size() - 1);
        String detail = "Answers " + (last.from() + 1) + " to " + last.to() + " changed " + percent(last.share())
                + " of the matches.";
        if (isSettled(changes)) {
            return new Progress(
                    "The result has settled", detail + " More are unlikely to change much, so you can stop.");
        }
        return new Progress(last.share() < SETTLED ? "Nearly settled" : "Answers still change the result", detail);
    }

    static Progress of(SpotCheck.Tally tally) {
        String left = tally.open().isEmpty() ? "" : " " + tally.open().size() + " to go.";
        if (tally.judged() == 0) {
            return new Progress(
                    "How many links are right?",
                    "Judge " + ReviewModel.SPOT_CHECK_SIZE + " random links to estimate the precision." + left);
        }
        return new Progress(
                "Precision about " + percent(tally.precision()),
                tally.right() + " of " + Formats.count(tally.judged(), "sampled link") + " judged right"
                        + (tally.unsure() > 0 ? ", leaving out " + tally.unsure() + " unsure" : "") + ". The "
                        + percent(SpotCheck.CONFIDENCE) + " interval is "
                        + percent(tally.interval().getLowerBound()) + " to "
                        + percent(tally.interval().getUpperBound()) + "." + left);
    }

    private static String percent(double share) {
        return Numerals.fixed(100 * share, 1).replace(".0", "") + "%";
    }
}
