package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import likeness.lab.statistics.Quartiles;
import org.jspecify.annotations.Nullable;

/**
 * A variant with its finished runs, of which there is at least one.
 *
 * @param index among the plan's variants
 */
public record Entrant(int index, Variant variant, List<SweepRun> runs) {
    public String name() {
        return variant.name();
    }

    /** A figure of each run that has it. A run that lacks it shows that by NaN. */
    double[] values(ToDoubleFunction<SweepRun> figure) {
        return runs.stream()
                .mapToDouble(figure)
                .filter(value -> !Double.isNaN(value))
                .toArray();
    }

    /** The quartiles of a figure over the runs that have it, if any does. */
    Optional<Quartiles> quartiles(ToDoubleFunction<SweepRun> figure) {
        return Optional.of(values(figure)).filter(values -> values.length > 0).map(Quartiles::of);
    }

    /** The median of one figure of one quality over the runs, or NaN if they lack it. */
    double median(Function<SweepRun, @Nullable Quality> quality, Criterion criterion) {
        return quartiles(run -> criterion.of(quality.apply(run)))
                .map(Quartiles::median)
                .orElse(Double.NaN);
    }

    /** The quartiles of the best so far, at no more than {@code points} places. A run that has ended keeps its last. */
    public Band band(Pace pace, int points) {
        return band(pace, points, SweepCurve::best);
    }

    public boolean knowsEachGeneration() {
        return runs.stream().allMatch(run -> run.curve().ofGeneration().length > 0);
    }

    /** As {@link #band}, but of each generation's own best, which can get worse. */
    public Band eachGeneration(int points) {
        return band(Pace.GENERATIONS, points, SweepCurve::ofGeneration);
    }

    private Band band(Pace pace, int points, Function<SweepCurve, double[]> byGeneration) {
        SweepCurve longest = Collections.max(
                        runs, Comparator.comparingInt(run -> run.curve().generations()))
                .curve();
        int count = Math.min(points, longest.generations());
        double[] places = new double[count];
        List<Quartiles> quartiles = new ArrayList<>();
        double[] values = new double[runs.size()];
        for (int point = 0; point < count; point++) {
            int at = count == 1 ? 0 : (int) ((long) point * (longest.generations() - 1) / (count - 1));
            places[point] = pace == Pace.GENERATIONS ? at + 1 : (double) longest.evaluations()[at];
            for (int i = 0; i < values.length; i++) {
                SweepCurve curve = runs.get(i).curve();
                values[i] = pace == Pace.GENERATIONS
                        ? byGeneration.apply(curve)[Math.min(at, curve.generations() - 1)]
                        : curve.bestAfter(longest.evaluations()[at]);
            }
            quartiles.add(Quartiles.of(values));
        }
        return new Band(places, quartiles);
    }

    /** What progress is plotted against. Best Together shrinks the population, so its generations cost less. */
    public enum Pace {
        GENERATIONS,
        EVALUATIONS
    }

    /** A median curve with its quartiles. */
    public record Band(double[] places, List<Quartiles> quartiles) {}
}
