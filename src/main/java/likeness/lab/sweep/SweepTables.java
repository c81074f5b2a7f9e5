package likeness.lab.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.file.SafeFile;
import likeness.format.table.FileSink;
import likeness.text.EnumNames;
import likeness.work.Work;

/** A sweep's runs, curves, ranking and tests as CSV files in one folder. */
public final class SweepTables {
    public static final String RUNS = "runs.csv";
    private static final String BASELINES = "baselines.csv";
    private static final String CURVES = "curves.csv";
    private static final String RANKING = "ranking.csv";
    private static final String COMPARISONS = "comparisons.csv";
    private static final String VERDICT = "verdict.txt";

    public static final List<String> FILES = List.of(RUNS, BASELINES, CURVES, RANKING, COMPARISONS, VERDICT);

    private static final List<String> RUN_COLUMNS = List.of(
            "seed",
            "best",
            "generations_run",
            "evaluations_made",
            "generations_to_level",
            "evaluations_to_level",
            "held_back_f1",
            "held_back_auc",
            "test_f1",
            "test_auc");

    private final Ranking ranking;
    private final List<Variant> variants;
    private final List<String> varied;
    private final Path folder;
    private final Work work;

    private SweepTables(Ranking ranking, Path folder, Work work) {
        this.ranking = ranking;
        this.variants = ranking.result().plan().variants();
        this.varied = ranking.result().plan().axes().stream()
                .map(axis -> axis.setting().flag())
                .toList();
        this.folder = folder;
        this.work = work;
    }

    public static void write(Ranking ranking, Path folder, Work work) {
        SweepTables tables = new SweepTables(ranking, folder, work);
        Map<Boolean, List<SweepRun>> isBaseline = ranking.result().runs().stream()
                .collect(Collectors.partitioningBy(
                        run -> tables.variants.get(run.variant()).isBaseline()));
        tables.runs(RUNS, tables.varied, isBaseline.getOrDefault(false, List.of()), Variant::values);
        tables.runs(
                BASELINES,
                List.of("baseline"),
                isBaseline.getOrDefault(true, List.of()),
                variant -> List.of(variant.name()));
        tables.curves(isBaseline.getOrDefault(false, List.of()));
        tables.places();
        tables.duels();
        SafeFile.write(folder.resolve(VERDICT), Verdict.of(ranking).text() + "\n");
    }

    private void runs(String name, List<String> keyColumns, List<SweepRun> runs, Function<Variant, List<String>> key) {
        new FileSink(folder.resolve(name))
                .write(
                        joined(keyColumns, RUN_COLUMNS),
                        runs.size(),
                        row -> {
                            SweepRun run = runs.get(row);
                            SweepCurve curve = run.curve();
                            return cells(
                                    key.apply(variants.get(run.variant())),
                                    run.seed(),
                                    curve.last(),
                                    curve.generations(),
                                    curve.evaluations()[curve.generations() - 1],
                                    toLevel(Measure.GENERATIONS, run),
                                    toLevel(Measure.EVALUATIONS, run),
                                    Quality.figure(run.heldBack(), Quality::f1),
                                    Quality.figure(run.heldBack(), Quality::auc),
                                    Quality.figure(run.test(), Quality::f1),
                                    Quality.figure(run.test(), Quality::auc));
                        },
                        work);
    }

    /** Empty if the run never got there, or if its curve is not on the level's scale. */
    private Object toLevel(Measure measure, SweepRun run) {
        boolean isComparable = ranking.result()
                .soleKind()
                .equals(Optional.of(variants.get(run.variant()).settings().kind()));
        double spent = measure.of(run, ranking.level());
        return isComparable && Double.isFinite(spent) ? Long.valueOf((long) spent) : "";
    }

    private void curves(List<SweepRun> runs) {
        int[] firstRows = new int[runs.size() + 1];
        for (int i = 0; i < runs.size(); i++) {
            firstRows[i + 1] = firstRows[i] + runs.get(i).curve().generations();
        }
        List<String> columns = joined(varied, List.of("seed", "generation", "evaluations_made", "best"));
        new FileSink(folder.resolve(CURVES))
                .write(
                        columns,
                        firstRows[runs.size()],
                        row -> {
                            int found = Arrays.binarySearch(firstRows, row);
                            int index = found < 0 ? -found - 2 : found;
                            SweepRun run = runs.get(index);
                            int at = row - firstRows[index];
                            return cells(
                                    variants.get(run.variant()).values(),
                                    run.seed(),
                                    at + 1,
                                    run.curve().evaluations()[at],
                                    run.curve().best()[at]);
                        },
                        work);
    }

    private void places() {
        List<String> columns = List.of(
                "setting",
                "measure",
                "rank",
                "mean_rank",
                "runs",
                "never",
                "lower_quartile",
                "median",
                "upper_quartile",
                "held_back_f1",
                "held_back_auc",
                "test_f1",
                "test_auc");
        new FileSink(folder.resolve(RANKING))
                .write(
                        columns,
                        ranking.places().size(),
                        row -> {
                            Ranking.Place place = ranking.places().get(row);
                            Entrant entrant = place.entrant();
                            return cells(
                                    List.of(entrant.name(), EnumNames.of(ranking.measure())),
                                    row + 1,
                                    place.meanRank(),
                                    place.values().length,
                                    place.unreached(),
                                    place.quartiles().lower(),
                                    place.quartiles().median(),
                                    place.quartiles().upper(),
                                    entrant.median(SweepRun::heldBack, Quality::f1),
                                    entrant.median(SweepRun::heldBack, Quality::auc),
                                    entrant.median(SweepRun::test, Quality::f1),
                                    entrant.median(SweepRun::test, Quality::auc));
                        },
                        work);
    }

    private void duels() {
        new FileSink(folder.resolve(COMPARISONS))
                .write(
                        List.of("ahead", "behind", "seeds", "better_on", "worse_on", "p", "holm_p", "effect"),
                        ranking.duels().stream()
                                .map(duel -> cells(
                                        List.of(
                                                duel.ahead().name(),
                                                duel.behind().name()),
                                        ranking.pairedSeeds(),
                                        duel.test().lower(),
                                        duel.test().higher(),
                                        duel.test().p(),
                                        duel.correctedP(),
                                        duel.test().effect()))
                                .toList(),
                        work);
    }

    /** A figure that is missing or infinite is an empty cell. */
    private static List<Object> cells(List<String> key, Object... figures) {
        List<Object> cells = new ArrayList<>(key);
        for (Object figure : figures) {
            cells.add(figure instanceof Double number && !Double.isFinite(number) ? "" : figure);
        }
        return cells;
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
