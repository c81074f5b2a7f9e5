package likeness.review.rulings;

import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.GammaDistribution;

/**
 * How many true matches were kept apart, estimated from a stratified sample of the pairs that were compared. Each match
 * that was found stands for the unjudged pairs of its stratum (the Horvitz-Thompson estimate).
 *
 * <p>The far strata hold most of the pairs and hardly any match, and a few verdicts on them would bound nothing. So one
 * in which no match was found adds nothing to the estimate, and the interval does not speak for it.
 *
 * @param among how many pairs the interval speaks for
 * @param beyond how many other pairs were compared and kept apart
 */
public record MissedMatches(long estimate, long lower, long upper, long among, long beyond) {
    /** The verdicts on a simple random sample of a stratum of {@code size} pairs. */
    record Count(long size, boolean isNear, int judged, int matches) {
        /** How many unjudged pairs each verdict stands for. */
        double weight() {
            return (double) (size - judged) / judged;
        }

        /** What one match adds to the variance of the error, taking matches to be Poisson. It is 0 in a census. */
        double variance() {
            return weight() * (weight() + 1);
        }
    }

    /** Empty until every near stratum has a verdict. */
    static Optional<MissedMatches> of(List<Count> strata, double confidence) {
        List<Count> counted = strata.stream()
                .filter(each -> each.isNear() || each.matches() > 0)
                .toList();
        if (counted.isEmpty() || counted.stream().anyMatch(each -> each.judged() == 0)) {
            return Optional.empty();
        }
        long found = 0;
        long among = 0;
        long unjudged = 0;
        double unseen = 0;
        double variance = 0;
        double heaviest = 0;
        for (Count each : counted) {
            found += each.matches();
            among += each.size();
            unjudged += each.size() - each.judged();
            unseen += each.matches() * each.weight();
            variance += each.matches() * each.variance();
            heaviest = Math.max(heaviest, each.weight());
        }
        // A gamma interval for a weighted sum of counts. A normal one would have no width where nothing was found, so
        // the upper bound supposes one more match, of the greatest weight.
        double tail = (1 - confidence) / 2;
        double least = gammaQuantile(unseen, variance, tail);
        double most = gammaQuantile(unseen + heaviest, variance + heaviest * (heaviest + 1), 1 - tail);
        return Optional.of(new MissedMatches(
                found + Math.round(unseen),
                found + (long) least,
                found + Math.min(unjudged, (long) Math.ceil(most)),
                among,
                strata.stream().mapToLong(Count::size).sum() - among));
    }

    private static double gammaQuantile(double mean, double variance, double share) {
        return mean == 0
                ? 0
                : GammaDistribution.of(mean * mean / variance, variance / mean).inverseCumulativeProbability(share);
    }
}
