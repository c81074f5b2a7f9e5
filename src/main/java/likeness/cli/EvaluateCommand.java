package likeness.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import likeness.chart.Figure;
import likeness.chart.FigureFiles;
import likeness.chart.Print;
import likeness.chart.figures.ResultFigures;
import likeness.cluster.Clusters;
import likeness.engine.ProfileSet;
import likeness.engine.Result;
import likeness.evaluate.BCubed;
import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.match.MatchResult;
import likeness.text.Wording;
import likeness.truth.Truth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Prints a model's pair and cluster figures on profiles whose matches are known.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class EvaluateCommand implements Runnable {
    @Mixin
    TruthOptions truth;

    @Option(names = "--model", required = true, paramLabel = "MODEL.json", description = "The model to evaluate.")
    Path model;

    @Option(names = "--json", description = "Prints the figures as JSON.")
    boolean json;

    @Option(names = "--charts", paramLabel = "DIR", description = "Saves each chart there, and its numbers as CSV.")
    @Nullable
    Path charts;

    @Mixin
    ChartOptions chartOptions;

    @Mixin
    Overrides overrides;

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Print print = chartOptions.print();
        ModelAndData opened = ModelAndData.open(model, overrides, data, terminal);
        ProfileSet set = truth.forTesting(opened.data(), terminal);
        Truth known = set.truth().orElseThrow();
        Result evaluated = terminal.engine().evaluate(set, terminal.engine().match(opened.fields()));
        MatchResult result = evaluated.matched();
        PairEvaluation pairs = evaluated.evaluation().orElseThrow();
        Clusters clusters = result.clusters();
        Confusion ofClusters = Confusion.of(clusters, known);
        double bCubedF1 = BCubed.of(clusters, known).f1();
        double threshold = opened.model().threshold();
        if (charts != null) {
            List<Figure> drawn = ResultFigures.all(result, pairs);
            FigureFiles.checkFolder(
                    drawn,
                    print,
                    charts,
                    Stream.of(data.paths(), truth.paths(), List.of(model))
                            .flatMap(List::stream)
                            .toList());
            FigureFiles.saveAll(drawn, print, charts, terminal.work());
        }
        boolean isTrainingSet = opened.model().wasMadeFrom(result.dataset());
        if (json) {
            ObjectNode figures = JsonNodeFactory.instance
                    .objectNode()
                    .put("log_loss", pairs.logLoss())
                    .put("auc", pairs.auc())
                    .put("average_precision", pairs.averagePrecision())
                    .put("accuracy", pairs.at(threshold).accuracy())
                    .put("threshold", threshold)
                    .put("is_training_set", isTrainingSet);
            put(figures, pairs.at(threshold)).put("uncompared_matches", pairs.unscoredMatches());
            put(figures.putObject("clusters").put("count", clusters.count()), ofClusters)
                    .put("b_cubed_f1", bCubedF1)
                    .put("adjusted_rand", ofClusters.adjustedRand());
            terminal.out().println(figures.toPrettyString());
            return;
        }
        terminal.printAliases(result.dataset());
        if (isTrainingSet) {
            terminal.print(
                    "The model was trained on these %s, so its figures on others may be lower.",
                    Wording.count(result.dataset().size(), "profile"));
        }
        terminal.print(
                "%s, %,d of %,d pairs match",
                Wording.count(result.dataset().size(), "profile"), known.matches(), known.known());
        terminal.print("Threshold %.4f   Log-loss %.6f   AUC %.4f%n", threshold, pairs.logLoss(), pairs.auc());
        terminal.print("%-9s %9s %9s %9s %11s %11s %11s", "", "Precision", "Recall", "F1", "Right", "False", "Missed");
        print("Pairs", pairs.at(threshold));
        print("Clusters", ofClusters);
        terminal.print(
                "%nPairs: accuracy %.6f, average precision %.4f. Clusters: B-cubed F1 %.4f, adjusted Rand %.4f.",
                pairs.at(threshold).accuracy(), pairs.averagePrecision(), bCubedF1, ofClusters.adjustedRand());
        terminal.print(
                "%s. Matching pairs that were never compared, and count as missed pairs: %,d.",
                Wording.count(clusters.count(), "cluster"), pairs.unscoredMatches());
    }

    private void print(String name, Confusion counts) {
        terminal.print(
                "%-9s %9.4f %9.4f %9.4f %,11d %,11d %,11d",
                name,
                counts.precision(),
                counts.recall(),
                counts.f1(),
                counts.trueMatches(),
                counts.falseMatches(),
                counts.missedMatches());
    }

    private static ObjectNode put(ObjectNode json, Confusion counts) {
        return json.put("precision", counts.precision())
                .put("recall", counts.recall())
                .put("f1", counts.f1())
                .put("true_matches", counts.trueMatches())
                .put("false_matches", counts.falseMatches())
                .put("missed_matches", counts.missedMatches());
    }
}
