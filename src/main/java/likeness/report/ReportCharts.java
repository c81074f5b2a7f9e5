package likeness.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.FigurePage;
import likeness.chart.Numbers;
import likeness.chart.PrintSize;
import likeness.chart.draw.Ink;
import likeness.chart.figures.TrainingFigures;
import likeness.chart.plot.Axis;
import likeness.chart.plot.BarList;
import likeness.chart.plot.Bins;
import likeness.chart.plot.Mark;
import likeness.chart.plot.Plot;
import likeness.chart.plot.ThresholdLine;
import likeness.text.Wording;

/** The report's figures, none of which needs a truth. */
final class ReportCharts {
    private static final PrintSize SIZE = new PrintSize(480, 300, 3);
    private static final int BINS = 20;

    /** Clusters of this size and more share a bar. */
    private static final int LARGE = 6;

    private ReportCharts() {}

    static List<Section.Chart> of(Account account) {
        return Stream.of(sizes(account), confidences(account), scores(account), weights(account))
                .map(figure -> new Section.Chart(
                        FigurePage.svg(figure, SIZE, false), figure.caption().help()))
                .toList();
    }

    private static Figure sizes(Account account) {
        int[] counts = new int[LARGE + 1];
        IntStream.range(0, account.clusters().count())
                .forEach(cluster -> counts[Math.min(LARGE, account.sizeOf(cluster))]++);
        List<BarList.Bar> bars = IntStream.rangeClosed(1, LARGE)
                .mapToObj(size -> new BarList.Bar(
                        size == LARGE ? size + " or more" : Wording.count(size, "row"), counts[size], Ink.BLUE))
                .toList();
        return new BarList(
                new Caption("cluster-sizes", "Clusters by size", "A cluster of one row has no duplicate."),
                "Size",
                "Clusters",
                bars,
                Axis.whole("Clusters").from(0));
    }

    private static Figure confidences(Account account) {
        return histogram(
                new Caption(
                        "confidence",
                        "Confidence of the matched rows",
                        "Rows that share a cluster. Those on the left are the ones to check."),
                "Confidence",
                "Rows",
                account.shared()
                        .flatMap(cluster ->
                                Arrays.stream(account.clusters().members().members(cluster)))
                        .mapToDouble(account.confidence()::ofProfile),
                List.of());
    }

    private static Figure scores(Account account) {
        return histogram(
                new Caption(
                        "scores",
                        "Scores of the compared pairs",
                        "Few pairs near the threshold mean a clear result. Pairs that score under 0.05, which are most, are left out."),
                "Score",
                "Pairs",
                Arrays.stream(account.result().scoring().links().scores()).filter(score -> score >= 1.0 / BINS),
                List.of(new ThresholdLine(account.model().threshold())));
    }

    private static Figure weights(Account account) {
        BarList bars = TrainingFigures.weights(account.model().scorer().importance());
        return new BarList(
                new Caption("weights", "How much each column counts", "From 0, not at all, to 1."),
                bars.nameLabel(),
                bars.valueLabel(),
                bars.bars(),
                bars.axis());
    }

    private static Figure histogram(
            Caption caption, String measure, String counted, DoubleStream shares, List<Mark> above) {
        double[] counts = new double[BINS];
        shares.forEach(share -> counts[Math.min(BINS - 1, (int) (share * BINS))]++);
        double[] edges = IntStream.rangeClosed(0, BINS)
                .mapToDouble(edge -> (double) edge / BINS)
                .toArray();
        return new Plot(
                caption,
                Axis.share(measure),
                Axis.whole(counted).from(0),
                Stream.concat(Stream.of(new Bins("", edges, counts, Ink.BLUE, 0, 1)), above.stream())
                        .toList(),
                () -> new Numbers(
                        List.of(measure, counted),
                        IntStream.range(0, BINS)
                                .mapToObj(bin -> List.<Object>of(edges[bin], (long) counts[bin]))
                                .toList()));
    }
}
