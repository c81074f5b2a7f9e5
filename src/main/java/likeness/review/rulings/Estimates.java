package likeness.review.rulings;

import java.util.ArrayList;
import java.util.List;
import likeness.text.Wording;
import org.apache.commons.statistics.interval.Interval;

/**
 * A spot check's findings in plain words. A figure stands in the headline only once its interval is narrow enough to
 * act on; until then the detail gives the interval alone.
 */
public record Estimates(String headline, String detail) {
    /** The widest interval of the precision that earns a headline. Fifty verdicts reach the second at any precision. */
    private static final double NARROW = 0.2;

    private static final double NARROW_AT_THE_END = 0.3;

    /** The same for the missed matches, as a share of the pairs that the interval speaks for. */
    private static final double NARROW_MISSED = 0.3;

    private static final String INTERVAL = Wording.percent(SpotCheck.CONFIDENCE) + " interval";

    public static Estimates of(SpotCheck.Tally tally) {
        List<String> figures = new ArrayList<>();
        List<String> details = new ArrayList<>();
        if (tally.judged() > 0) {
            Interval interval = tally.interval();
            double width = interval.getUpperBound() - interval.getLowerBound();
            if (width <= (tally.open().isEmpty() ? NARROW_AT_THE_END : NARROW)) {
                figures.add("Precision about " + Wording.percent(tally.precision()));
            }
            details.add(precision(tally, interval));
        }
        tally.missed().ifPresent(missed -> {
            if (missed.upper() - missed.lower() <= NARROW_MISSED * missed.among()) {
                figures.add(missedHeadline(missed));
            }
            details.add(missed(missed));
        });

        if (details.isEmpty()) {
            figures.add("How many links are right?");
            details.add("Judge up to 100 random pairs to estimate the precision, and how many matches were missed.");
        } else if (figures.isEmpty()) {
            figures.add(tally.open().isEmpty() ? "Too few verdicts for a figure" : "Too early for a figure");
        }
        if (!tally.open().isEmpty()) {
            details.add(tally.open().size() + " to go.");
        }
        return new Estimates(String.join("\n", figures), String.join("\n", details));
    }

    private static String precision(SpotCheck.Tally tally, Interval interval) {
        return tally.right() + " of " + Wording.count(tally.judged(), "sampled link") + " judged right"
                + (tally.unsure() > 0 ? ", leaving out " + tally.unsure() + " unsure" : "") + ". The " + INTERVAL
                + " is " + Wording.percent(interval.getLowerBound()) + " to "
                + Wording.percent(interval.getUpperBound()) + ".";
    }

    private static String missedHeadline(MissedMatches missed) {
        return missed.estimate() == 0
                ? "No missed match found"
                : "About " + Wording.number(missed.estimate()) + (missed.estimate() == 1 ? " match" : " matches")
                        + " missed";
    }

    private static String missed(MissedMatches missed) {
        String range = missed.lower() == missed.upper()
                ? Wording.number(missed.lower())
                : Wording.number(missed.lower()) + " to " + Wording.number(missed.upper()) + " (" + INTERVAL + ")";
        return "Missed: " + range + " of " + Wording.count(missed.among(), "pair") + " kept apart. "
                + (missed.beyond() == 0
                        ? ""
                        : "In " + Wording.number(missed.beyond()) + " more with low scores, the sample found none, but"
                                + " is too small to rule them out. ")
                + "Pairs that were never compared are beyond this check.";
    }
}
