package likeness.chart.figures;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Numerals;
import likeness.chart.plot.Axis;
import likeness.chart.plot.Bins;
import likeness.chart.plot.Plot;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;

/** Figures that describe a dataset. */
public final class DataFigures {
    private static final int MOST_BINS = 60;

    private DataFigures() {}

    /** The paper's figure 3. It reads every profile, so it is made off the UI thread. */
    public static Figure trainingFacts(Dataset dataset) {
        return factsPerProfile(dataset, "facts-per-profile", "Training set");
    }

    /** The same for a test set. */
    public static Figure testFacts(Dataset dataset) {
        return factsPerProfile(dataset, "facts-per-profile-test", "Test set");
    }

    private static Figure factsPerProfile(Dataset dataset, String fileName, String set) {
        int[] valueCounts = new int[dataset.size()];
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        for (int profile = 0; profile < valueCounts.length; profile++) {
            for (cursor.moveTo(profile); cursor.next(); ) {
                valueCounts[profile]++;
            }
        }
        IntSummaryStatistics all = Arrays.stream(valueCounts).summaryStatistics();
        int most = Math.max(0, all.getMax());
        int width = 1 + most / MOST_BINS;
        double[] counts = new double[most / width + 1];
        Arrays.stream(valueCounts).forEach(count -> counts[count / width]++);
        double[] edges = IntStream.rangeClosed(0, counts.length)
                .mapToDouble(bin -> bin * width - 0.5)
                .toArray();
        double deviation = Math.sqrt(Arrays.stream(valueCounts)
                .mapToDouble(count -> Math.pow(count - all.getAverage(), 2))
                .average()
                .orElse(0));
        String name =
                "Mean " + Numerals.fixed(all.getAverage(), 1) + ", standard deviation " + Numerals.fixed(deviation, 1);
        return new Plot(
                new Caption(
                        fileName,
                        "Facts per profile",
                        set + ", " + Numerals.count(dataset.size(), "profile"),
                        "How many profiles hold each number of facts. Blanks are not facts. Profiles with very few are the hardest to match."),
                Axis.whole("Facts"),
                Axis.whole("Profiles").from(0),
                List.of(new Bins(name, edges, counts, Ink.BLUE, 0, 1)),
                () -> new Numbers(
                        List.of("facts_from", "facts_to", "profiles"),
                        IntStream.range(0, counts.length)
                                .mapToObj(
                                        bin -> List.<Object>of(bin * width, (bin + 1) * width - 1, (long) counts[bin]))
                                .toList()));
    }
}
