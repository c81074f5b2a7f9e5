package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.Arrays;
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

    /** The quartiles of a statistic over the runs, unless some run lacks it, which it shows by NaN. */
    Optional<Quartiles> quartiles(ToDoubleFunction<SweepRun> figure) {
        double[] values = runs.stream().mapToDouble(figure).toArray();
        return Arrays.stream(values).anyMatch(Double::isNaN) ? Optional.empty() : Optional.of(Quartiles.of(values));
    }

    /** The median of one figure of one quality over the runs, or NaN if they lack it. */
    double median(Function<SweepRun, @Nullable Quality> quality, ToDoubleFunction<Quality> figure) {
        return quartiles(run -> Quality.figure(quality.apply(run), figure))
                .map(Quartiles::median)
                .orElse(Double.NaN);
    }

    /** The quartiles of the best so far, at no more than {@code points} places. A run that has ended keeps its last. */
    public Band band(Pace pace, int points) {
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
                        ? curve.best()[Math.min(at, curve.generations() - 1)]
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
