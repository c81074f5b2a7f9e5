package likeness.lab.sweep;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import likeness.ga.Goal;
import likeness.lab.statistics.Friedman;
import likeness.lab.statistics.Holm;
import likeness.lab.statistics.Quartiles;
import likeness.learn.Domain;
import likeness.pairs.Pair;
import likeness.work.InputException;

/**
 * A sweep's entrants in order by one measure, with the tests between them. Order and tests use the seeds that every
 * entrant has finished.
 *
 * @param level the loss or strength that a run has to reach, for the measures that count how long that took
 * @param places best first; empty if the runs do not have this measure
 * @param duels every pair of entrants or, if there are very many, the first against each other
 */
public record Ranking(
        SweepResult result,
        Measure measure,
        double level,
        int pairedSeeds,
        List<Place> places,
        List<Duel> duels,
        Optional<Friedman> overall) {
    /** How far from the best median the level lies unless one is given, as a share of its height above the floor. */
    private static final double LEVEL_MARGIN = 0.1;

    /** The same for a strength, as a share of the best median, which most runs come near at once. */
    private static final double STRENGTH_MARGIN = 0.01;

    private static final int MOST_WITH_ALL_DUELS = 30;

    /**
     * One entrant's figures.
     *
     * @param values one for each of its runs; infinite for a run that never reached the level
     * @param meanRank among the entrants, seed by seed; NaN while no seed is finished by all
     * @param meanCost its mean on those seeds, signed so that lower is better
     */
    public record Place(Entrant entrant, double[] values, Quartiles quartiles, double meanRank, double meanCost) {
        int unreached() {
            return (int) Arrays.stream(values).filter(Double::isInfinite).count();
        }
    }

    public static Ranking of(SweepResult result, Measure measure, OptionalDouble chosenLevel) {
        double level = chosenLevel.orElseGet(() -> usualLevel(result));
        ToDoubleFunction<SweepRun> figure = run -> measure.of(run, level);
        List<Entrant> entrants = (measure.isHeldBack() ? result.entrants() : result.withComparableCurves())
                .stream()
                        .filter(entrant -> entrant.quartiles(figure).isPresent())
                        .toList();
        PairedCosts costs = new PairedCosts(result, entrants, measure, level);
        int seeds = costs.seeds();
        Optional<Friedman> overall = costs.friedman();
        List<Place> places = IntStream.range(0, entrants.size())
                .mapToObj(i -> {
                    double[] values = entrants.get(i).values(figure);
                    double meanRank = overall.map(test -> test.meanRank(i)).orElse(Double.NaN);
                    return new Place(
                            entrants.get(i),
                            values,
                            Quartiles.of(values),
                            meanRank,
                            Arrays.stream(costs.of(i)).average().orElse(Double.NaN));
                })
                .toList();
        double sign = measure.isBetterLow(result.goal()) ? 1 : -1;
        List<Integer> order = IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(i -> places.get(i).meanRank())
                        .thenComparingDouble(
                                i -> sign * places.get(i).quartiles().median())
                        .thenComparingDouble(i -> measure.needsLevel() ? finalCost(entrants.get(i), result.goal()) : 0))
                .toList();
        List<Duel> duels = seeds == 0 ? List.of() : duels(order, costs);
        return new Ranking(
                result, measure, level, seeds, order.stream().map(places::get).toList(), duels, overall);
    }

    /** Reads a level as a user writes it: a number, or "auto" for none. */
    public static OptionalDouble parseLevel(String text) {
        if (text.isBlank() || text.strip().equalsIgnoreCase(Domain.AUTO)) {
            return OptionalDouble.empty();
        }
        try {
            double level = new BigDecimal(text.strip().replace(',', '.')).doubleValue();
            if (Double.isFinite(level) && level >= 0) {
                return OptionalDouble.of(level);
            }
            throw new InputException(notALevel(text));
        } catch (NumberFormatException e) {
            throw new InputException(notALevel(text), e);
        }
    }

    /** The test of the first place against the one at this index; empty for the first place itself. */
    Optional<Duel> againstFirst(int place) {
        return place == 0 || duels.isEmpty() ? Optional.empty() : Optional.of(duels.get(place - 1));
    }

    /** How many pairs of entrants there are, which is what p-values are corrected for. */
    long family() {
        return Pair.countAmong(places.size());
    }

    /** The first place against each of the others, in their order. */
    List<Duel> duelsOfFirst() {
        return duels.subList(0, Math.min(duels.size(), Math.max(0, places.size() - 1)));
    }

    /** False for a sweep that has not yet been through its first seed. */
    boolean hasEveryCombination() {
        return places.stream()
                        .filter(place -> !place.entrant().variant().isBaseline())
                        .count()
                == result.plan().runs() / result.plan().seeds();
    }

    public String measureTitle() {
        return measure.title(result.goal());
    }

    /** Orders entrants that tie because none of their runs reached the level. */
    private static double finalCost(Entrant entrant, Goal goal) {
        double median =
                entrant.quartiles(run -> run.curve().last()).orElseThrow().median();
        return goal == Goal.LEAST_LOSS ? median : -median;
    }

    private static String notALevel(String text) {
        return "The level must be a number from 0 up, or auto, not \"" + text + "\".";
    }

    private static double usualLevel(SweepResult result) {
        DoubleSummaryStatistics medians = result.withComparableCurves().stream()
                .flatMap(entrant -> entrant.quartiles(run -> run.curve().last()).stream())
                .mapToDouble(Quartiles::median)
                .summaryStatistics();
        if (medians.getCount() == 0) {
            return Double.NaN;
        }
        return result.goal() == Goal.LEAST_LOSS
                ? medians.getMin() + LEVEL_MARGIN * Math.abs(medians.getMin() - result.floor())
                : medians.getMax() - STRENGTH_MARGIN * Math.abs(medians.getMax());
    }

    private static List<Duel> duels(List<Integer> order, PairedCosts costs) {
        List<Duel> duels = new ArrayList<>();
        for (int ahead = 0; ahead < (order.size() <= MOST_WITH_ALL_DUELS ? order.size() : 1); ahead++) {
            for (int behind = ahead + 1; behind < order.size(); behind++) {
                duels.add(costs.duel(order.get(ahead), order.get(behind)));
            }
        }
        // The first place was picked after seeing the results, so even its duels alone are corrected for all pairs.
        double[] corrected = Holm.correct(duels.stream().mapToDouble(Duel::p).toArray(), Pair.countAmong(order.size()));
        return IntStream.range(0, duels.size())
                .mapToObj(i -> duels.get(i).corrected(corrected[i]))
                .toList();
    }
}
