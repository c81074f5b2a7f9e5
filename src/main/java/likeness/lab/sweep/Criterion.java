package likeness.lab.sweep;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One figure of a {@link Quality}. Higher is better, up to 1. */
public enum Criterion {
    F1("F1"),
    AUC("AUC"),
    ACCURACY("accuracy"),
    AVERAGE_PRECISION("average precision"),
    B_CUBED_F1("B-cubed F1"),
    ADJUSTED_RAND("adjusted Rand");

    private final String phrase;

    Criterion(String phrase) {
        this.phrase = phrase;
    }

    /** Its name inside a sentence. */
    public String phrase() {
        return phrase;
    }

    /** Its name in a column's header. */
    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** NaN if it was not measured. */
    public double of(@Nullable Quality quality) {
        if (quality == null) {
            return Double.NaN;
        }
        Double figure =
                switch (this) {
                    case F1 -> Double.valueOf(quality.f1());
                    case AUC -> Double.valueOf(quality.auc());
                    case ACCURACY -> quality.accuracy();
                    case AVERAGE_PRECISION -> quality.averagePrecision();
                    case B_CUBED_F1 -> quality.bCubedF1();
                    case ADJUSTED_RAND -> quality.adjustedRand();
                };
        return figure == null ? Double.NaN : figure;
    }

    /** Whether it judges clusters, which listed pairs cannot. */
    public boolean needsEntities() {
        return this == B_CUBED_F1 || this == ADJUSTED_RAND;
    }

    /** Its title as a figure of the task's test set, which for F1 says whether clusters or pairs were judged. */
    public String onTest(Optional<TaskSummary> task) {
        return "Test "
                + task.map(TaskSummary::test)
                        .filter(test -> this == F1)
                        .map(test -> test.unit() + " ")
                        .orElse("") + phrase;
    }

    /** The least value that it can take. */
    double least() {
        return this == ADJUSTED_RAND ? -1 : 0;
    }

    public String format(double value) {
        // Nearly all pairs are plainly different, so accuracies differ only far down.
        int decimals =
                switch (this) {
                    case ACCURACY -> 6;
                    case AUC, AVERAGE_PRECISION -> 4;
                    case F1, B_CUBED_F1, ADJUSTED_RAND -> 3;
                };
        return Double.isNaN(value)
                ? ""
                : String.format(Locale.ROOT, "%." + decimals + "f", value).replaceFirst("^-(?=[0.]+$)", "");
    }
}
