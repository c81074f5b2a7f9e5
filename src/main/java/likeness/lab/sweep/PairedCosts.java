package likeness.lab.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.lab.statistics.Friedman;
import likeness.lab.statistics.ResampledMean;
import likeness.lab.statistics.SignedRanks;

/**
 * Each entrant's results on the seeds that all have finished, lower being better, and the tests between them. A run
 * that never reached the level counts as slightly longer than the longest run.
 */
final class PairedCosts {
    private final Measure measure;
    private final Validation validation;
    private final List<Entrant> entrants;
    private final List<List<SweepRun>> paired;
    private final ToDoubleFunction<SweepRun> cost;

    PairedCosts(SweepResult result, List<Entrant> entrants, Measure measure, double level) {
        this.measure = measure;
        this.validation = result.plan().validation();
        this.entrants = entrants;
        List<SweepRun> runs = entrants.stream()
                .flatMap(entrant -> entrant.runs().stream())
                .filter(run -> !Double.isNaN(measure.of(run, level)))
                .toList();
        Map<Long, Long> finishers = runs.stream().collect(Collectors.groupingBy(SweepRun::seed, Collectors.counting()));
        paired = entrants.stream()
                .map(entrant -> entrant.runs().stream()
                        .filter(run -> finishers.getOrDefault(run.seed(), 0L) == entrants.size())
                        .toList())
                .toList();
        double never = 1.0
                + runs.stream()
                        .map(SweepRun::curve)
                        .mapToLong(curve -> measure == Measure.GENERATIONS
                                ? curve.generations()
                                : curve.evaluations()[curve.generations() - 1])
                        .max()
                        .orElse(0);
        double sign = measure.isBetterLow(result.goal()) ? 1 : -1;
        cost = run -> {
            double value = measure.of(run, level);
            return Double.isInfinite(value) ? never : sign * value;
        };
    }

    int seeds() {
        return paired.isEmpty() ? 0 : paired.get(0).size();
    }

    double[] of(int entrant) {
        return paired.get(entrant).stream().mapToDouble(cost).toArray();
    }

    /** Empty while no seed is finished by all. */
    Optional<Friedman> friedman() {
        return seeds() == 0
                ? Optional.empty()
                : Optional.of(Friedman.of(
                        IntStream.range(0, entrants.size()).mapToObj(this::of).toList()));
    }

    /** Seeds are independent, so their signed ranks decide. Splits of one set overlap, and need a test that allows for it. */
    Duel duel(int ahead, int behind) {
        SignedRanks signs = SignedRanks.of(of(ahead), of(behind));
        ResampledMean lead = measure.isHeldBack()
                ? ResampledMean.ofDifferences(
                        validation.bySplit(paired.get(behind), cost),
                        validation.bySplit(paired.get(ahead), cost),
                        validation.overlap())
                : ResampledMean.ofDifferences(of(behind), of(ahead), 0);
        double p = measure.isHeldBack() ? lead.p() : signs.p();
        boolean favoursAhead = measure.isHeldBack() ? lead.mean() > 0 : signs.favoursFirst();
        return new Duel(entrants.get(ahead), entrants.get(behind), signs, lead.interval(), favoursAhead, p, p);
    }
}
