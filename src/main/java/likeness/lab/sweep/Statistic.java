package likeness.lab.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import likeness.lab.statistics.ConfidenceInterval;
import likeness.lab.statistics.ResampledMean;
import likeness.text.EnumNames;
import org.jspecify.annotations.Nullable;

/**
 * A figure that runs have, summed up over an entrant's runs with a 95% interval.
 *
 * @param column its name in files
 * @param interval empty for an entrant whose runs lack the figure
 */
public record Statistic(
        String column,
        String title,
        Method method,
        Function<Entrant, Optional<ConfidenceInterval>> interval,
        DoubleFunction<String> format) {
    /** What the estimate is, and how its interval is found. */
    public enum Method {
        /** The mean over splits, with Nadeau and Bengio's correction for their overlap. */
        MEAN_CORRECTED_T,
        /** The mean over seeds, on data that stays the same. */
        MEAN_T,
        /** The median over seeds, some of which may never end. */
        MEDIAN_ORDER_STATISTICS
    }

    /** Every measure, and then every test figure. */
    static List<Statistic> all(SweepResult result, double level) {
        return Stream.concat(
                        Arrays.stream(Measure.values()).map(measure -> of(measure, result, level)),
                        Arrays.stream(Criterion.values()).map(criterion -> onTest(criterion, result)))
                .toList();
    }

    static Statistic of(Measure measure, SweepResult result, double level) {
        String title = measure.title(result.goal());
        if (measure.isHeldBack()) {
            Criterion criterion = measure.criterion().orElseThrow();
            return new Statistic(
                    "held_back_" + criterion.column(),
                    title,
                    Method.MEAN_CORRECTED_T,
                    entrant -> heldBack(
                            entrant,
                            criterion,
                            SweepRun::heldBack,
                            result.plan().validation()),
                    measure::format);
        }
        Predicate<Variant> isComparable = result.comparable();
        return new Statistic(
                measure.needsLevel() ? EnumNames.of(measure) + "_to_level" : "best",
                title,
                measure.needsLevel() ? Method.MEDIAN_ORDER_STATISTICS : Method.MEAN_T,
                entrant -> Optional.of(entrant.values(run -> measure.of(run, level)))
                        .filter(unused -> isComparable.test(entrant.variant()))
                        .flatMap(values -> measure.needsLevel()
                                ? Optional.of(ConfidenceInterval.ofMedian(values))
                                : mean(values, 0)),
                measure::format);
    }

    static Statistic onTest(Criterion criterion, SweepResult result) {
        return new Statistic(
                "test_" + criterion.column(),
                criterion.onTest(result.summary()),
                Method.MEAN_T,
                entrant -> mean(entrant.values(run -> criterion.of(run.test())), 0)
                        .map(found -> found.within(criterion.least(), 1)),
                criterion::format);
    }

    static Optional<ConfidenceInterval> heldBack(
            Entrant entrant,
            Criterion criterion,
            Function<SweepRun, @Nullable Quality> quality,
            Validation validation) {
        return mean(validation.bySplit(entrant.runs(), run -> criterion.of(quality.apply(run))), validation.overlap())
                .map(found -> found.within(criterion.least(), 1));
    }

    /** As in "0.912 (0.901 to 0.923)"; empty if the entrant lacks the figure. */
    String text(Entrant entrant) {
        return interval.apply(entrant)
                .map(found -> format.apply(found.estimate()) + (ends(found).isEmpty() ? "" : " (" + ends(found) + ")"))
                .orElse("");
    }

    /** Empty if there are none, or if even the lower is never reached. */
    String ends(ConfidenceInterval found) {
        return Double.isFinite(found.low()) ? format.apply(found.low()) + " to " + format.apply(found.high()) : "";
    }

    private static Optional<ConfidenceInterval> mean(double[] values, double overlap) {
        return values.length == 0
                ? Optional.empty()
                : Optional.of(ResampledMean.of(values, overlap).interval());
    }
}
