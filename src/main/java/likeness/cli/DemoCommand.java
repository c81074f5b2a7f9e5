package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import likeness.chart.Figure;
import likeness.chart.FigureFiles;
import likeness.chart.Print;
import likeness.chart.draw.Numerals;
import likeness.chart.figures.DataFigures;
import likeness.chart.figures.ResultFigures;
import likeness.chart.figures.RunCurve;
import likeness.chart.figures.TrainingFigures;
import likeness.chart.figures.Waterfall;
import likeness.chart.sweep.PaperFigure;
import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.format.data.Sample;
import likeness.format.file.SafeFile;
import likeness.ga.Generation;
import likeness.lab.run.Metrics;
import likeness.learn.ModelKind;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.ScoredPairs;
import likeness.text.EnumNames;
import likeness.truth.LabelledData;
import likeness.ui.page.Formats;
import likeness.work.Work;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Runs the paper's experiment on the built-in synthetic sample, and saves its charts.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Runnable {
    private static final String ROW = "%-14s %9s %9s %9s %7s %7s %7s %10s";

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for the charts (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("likeness-demo");

    @Mixin
    ChartOptions chartOptions;

    @Mixin
    Terminal terminal;

    private record Outcome(RunCurve curve, MatchResult matched, PairEvaluation pairs) {}

    @Override
    public void run() {
        Print print = chartOptions.print();
        SafeFile.checkOutput(out.resolve("loss" + print.format().extension()), List.of());
        Work work = terminal.work();
        LabelledData train = Sample.PAPER_TRAIN.load(work);
        LabelledData test = Sample.PAPER_TEST.load(work);
        terminal.print("The cosine model with the paper's settings, on a synthetic sample.");
        describe("Training set", train);
        describe("Test set", test);

        Trainer trainer = new Trainer(train);
        List<Outcome> outcomes = Stream.of(
                        SelectionMethod.BEST_TOGETHER, SelectionMethod.WHEEL, SelectionMethod.TOURNAMENT)
                .map(method -> train(trainer, method, test, work))
                .toList();
        terminal.print("%nOne run each. The loss is that of training; the rest is measured on the test set.");
        terminal.print(ROW, "Selection", "Log-loss", "Threshold", "Precision", "Recall", "F1", "AUC", "Cluster F1");
        outcomes.forEach(this::print);

        List<Figure> figures = figures(train, outcomes);
        for (PaperFigure repeated : PaperFigure.both(trainer, work)) {
            figures.add(repeated.figure());
            terminal.print(
                    "%n%s: %s%n%s",
                    repeated.figure().caption().title(),
                    repeated.figure().caption().subtitle(),
                    repeated.verdict().headline());
        }
        List<Path> saved = FigureFiles.saveAll(figures, print, out, work);
        terminal.print(
                "%nSaved %d charts as %s, with their numbers as CSV, in %s",
                saved.size(), print.format(), out.toAbsolutePath());
    }

    private static Outcome train(Trainer trainer, SelectionMethod method, LabelledData test, Work work) {
        String word = EnumNames.of(method);
        Training training = trainer.start(Settings.of(ModelKind.COSINE).with(Setting.SELECTION, word), work)
                .runToEnd();
        MatchResult matched = Pipeline.match(test.dataset(), training.finish(), work);
        return new Outcome(RunCurve.of(Formats.name(word), training), matched, matched.evaluate(test.truth(), work));
    }

    /** Every run's loss, and the rest for the first run, which is by the paper's own selection method. */
    private static List<Figure> figures(LabelledData train, List<Outcome> outcomes) {
        MatchResult first = outcomes.get(0).matched();
        List<Figure> figures =
                new ArrayList<>(ResultFigures.all(first, outcomes.get(0).pairs()));
        figures.add(TrainingFigures.loss(outcomes.stream().map(Outcome::curve).toList(), false));
        figures.add(DataFigures.trainingFacts(train.dataset()));
        ScoredPairs links = first.scoring().links();
        int best = links.bestFirst()[0];
        figures.add(new Waterfall(
                first.scoring().explain(links.left(best), links.right(best)),
                first.model().threshold()));
        return figures;
    }

    private void describe(String name, LabelledData data) {
        terminal.print(
                "%s: %d profiles, %,d of %,d pairs match",
                name,
                data.dataset().size(),
                data.truth().matches(),
                data.truth().known());
    }

    private void print(Outcome outcome) {
        List<Generation> history = outcome.curve().history();
        double threshold = outcome.matched().model().threshold();
        Confusion pairs = outcome.pairs().at(threshold);
        Metrics metrics = Metrics.of(outcome.matched(), outcome.pairs());
        terminal.print(
                ROW,
                outcome.curve().name(),
                Numerals.fixed(
                        history.stream().mapToDouble(Generation::best).min().orElseThrow(), 5),
                Formats.score(threshold),
                Formats.score(pairs.precision()),
                Formats.score(pairs.recall()),
                Formats.score(metrics.pairF1()),
                Formats.score(metrics.auc()),
                Formats.score(metrics.clusterF1()));
    }
}
