package likeness.lab.sweep;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.file.SafeFile;
import likeness.work.Work;

/** An experiment's runs, curves, rankings and tests as CSV files in one folder, with its verdict and setup. */
public final class SweepTables {
    public static final String RUNS = "runs.csv";
    public static final String VERDICT = "verdict.txt";
    public static final String SETUP = "setup.txt";
    private static final String BASELINES = "baselines.csv";
    private static final String CURVES = "curves.csv";
    private static final String RANKING = "ranking.csv";
    private static final String COMPARISONS = "comparisons.csv";
    private static final String INTERVALS = "intervals.csv";
    private static final String LEARNING = "learning.csv";
    private static final String STANDINGS = "ranking.tex";
    private static final String MEAN_RANKS = "mean-ranks.csv";

    private SweepTables() {}

    /** The files that {@link #write} makes for this plan on so many tasks. */
    public static List<String> files(SweepPlan plan, int tasks) {
        return Stream.concat(
                        ofEachTask(plan).keySet().stream(),
                        tasks > 1
                                ? Stream.of(VERDICT, SETUP, STANDINGS, MEAN_RANKS)
                                : Stream.of(VERDICT, SETUP, STANDINGS))
                .toList();
    }

    public static void write(SweepReport report, Path folder, Work work) {
        ofEachTask(report.plan()).forEach((name, rowsOf) -> {
            Rows rows = Rows.joined(report.tasks().stream()
                    .map(task -> report.namesTasks()
                            ? rowsOf.apply(task).after("task", task.result().name())
                            : rowsOf.apply(task))
                    .toList());
            rows.write(folder.resolve(name), work);
        });
        if (report.hasSeveralTasks()) {
            RankingRows.meanRanks(report.overTasks()).write(folder.resolve(MEAN_RANKS), work);
        }
        Standings standings = report.standings();
        Rows.of(standings.columns(), standings.lines(), line -> Rows.cells(line.cells()))
                .write(folder.resolve(STANDINGS), work);
        Stream<String> ofTasks = report.tasks().stream()
                .filter(unused -> report.hasSeveralTasks())
                .map(task -> task.result().name() + ": " + Verdict.of(task).text());
        SafeFile.write(
                folder.resolve(VERDICT),
                Stream.concat(Stream.of(report.verdict().text()), ofTasks)
                        .collect(Collectors.joining("\n\n", "", "\n")));
        SafeFile.write(folder.resolve(SETUP), String.join("\n", Setup.of(report)) + "\n");
    }

    private static Map<String, Function<Ranking, Rows>> ofEachTask(SweepPlan plan) {
        Map<String, Function<Ranking, Rows>> tables = new LinkedHashMap<>();
        tables.put(RUNS, task -> new RunRows(task).runs());
        tables.put(BASELINES, task -> new RunRows(task).baselines());
        tables.put(CURVES, task -> new RunRows(task).curves());
        tables.put(RANKING, RankingRows::places);
        tables.put(COMPARISONS, RankingRows::duels);
        tables.put(INTERVALS, RankingRows::intervals);
        if (!plan.validation().labels().isEmpty()) {
            tables.put(LEARNING, task -> new RunRows(task).byLabels());
        }
        return tables;
    }
}
