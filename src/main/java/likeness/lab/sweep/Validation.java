package likeness.lab.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Repeated k-fold cross-validation by entity, with a split for each seed. Seeds 1 to k hold back the k folds of one
 * shuffle of the entities, the next k those of another, and so on.
 *
 * @param labels the numbers of labelled pairs at which a learning curve is measured, going up; empty for no curve
 * @param reshuffles false in what release 1.0.0 saved, where all seeds took turns at the same three folds
 */
public record Validation(int folds, List<Integer> labels, boolean reshuffles) {
    public static final int USUAL_FOLDS = 3;
    public static final Validation USUAL = new Validation(USUAL_FOLDS, List.of(), true);
    static final Validation FORMAT_ONE = new Validation(USUAL_FOLDS, List.of(), false);

    private static final int MOST_FOLDS = 100;
    private static final int MOST_POINTS = 20;

    public Validation {
        labels = labels.stream().distinct().sorted().toList();
        if (labels.size() > MOST_POINTS) {
            throw new InputException("A learning curve has at most " + MOST_POINTS + " numbers of labels.");
        }
    }

    /** Reads the number of folds, and a list such as "10, 30, 100" that may be empty. */
    public static Validation parse(String folds, String labels) {
        return new Validation(
                Counts.parse("Folds", folds, 2, MOST_FOLDS),
                Arrays.stream(labels.split("[,\\s]+", -1))
                        .filter(item -> !item.isEmpty())
                        .map(item -> Counts.parse("A number of labels", item, 2, 1_000_000))
                        .toList(),
                true);
    }

    LabelledData.Split split(LabelledData data, long seed, Work work) {
        return data.fold(Math.floorMod(seed - 1, folds), folds, Math.floorDiv(seed - 1, folds), work);
    }

    /** One value for each split that has the figure: the mean of the runs that held back the same entities. */
    double[] bySplit(List<SweepRun> runs, ToDoubleFunction<SweepRun> figure) {
        return runs.stream()
                .filter(run -> !Double.isNaN(figure.applyAsDouble(run)))
                .collect(Collectors.groupingBy(
                        run -> reshuffles ? run.seed() : run.seed() % folds,
                        TreeMap::new,
                        Collectors.averagingDouble(figure)))
                .values()
                .stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    public String describe() {
        return (reshuffles
                        ? "repeated " + folds + "-fold cross-validation by entity, with a split for each seed"
                        : "the same " + folds + " folds by entity for all seeds")
                + (labels.isEmpty() ? "" : "; also trained on " + labelsText() + " labels");
    }

    /** The numbers of labels as {@link #parse} reads them. */
    public String labelsText() {
        return labels.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    /** The size of a held-back part over that of a training part. */
    double overlap() {
        return 1.0 / (folds - 1);
    }
}
