package likeness.lab.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The tables of one task that have a row, or several, for each run. */
final class RunRows {
    private static final List<Criterion> FIRST = List.of(Criterion.F1, Criterion.AUC);
    private static final List<Criterion> ALL = List.of(Criterion.values());

    /** Scripts may count on the places of the first criteria's columns, so these come after them all. */
    private static final List<Criterion> FURTHER =
            ALL.stream().filter(each -> !FIRST.contains(each)).toList();

    private final Ranking ranking;
    private final SweepResult result;
    private final List<Variant> variants;
    private final List<String> varied;
    private final Predicate<Variant> isComparable;

    RunRows(Ranking ranking) {
        this.ranking = ranking;
        this.result = ranking.result();
        this.isComparable = result.comparable();
        this.variants = result.plan().variants();
        this.varied =
                result.plan().axes().stream().map(axis -> axis.setting().flag()).toList();
    }

    Rows runs() {
        return figures(varied, chosen(false), Variant::values);
    }

    Rows baselines() {
        return figures(List.of("baseline"), chosen(true), variant -> List.of(variant.name()));
    }

    Rows curves() {
        List<String> columns = Rows.header(varied, "seed", "generation", "evaluations_made", "best");
        return forEach(
                chosen(false),
                columns,
                run -> new Rows(
                        columns,
                        run.curve().generations(),
                        at -> Rows.cells(
                                variants.get(run.variant()).values(),
                                run.seed(),
                                at + 1,
                                run.curve().evaluations()[at],
                                run.curve().best()[at])));
    }

    Rows byLabels() {
        List<String> columns = Rows.header("setting", "seed", "labels", columns("held_back_", ALL));
        List<Integer> labels = result.plan().validation().labels();
        return forEach(
                result.runs(),
                columns,
                run -> new Rows(
                        columns,
                        run.byLabels().size(),
                        at -> Rows.cells(
                                variants.get(run.variant()).name(),
                                run.seed(),
                                labels.get(at),
                                values(run.byLabels().get(at), ALL))));
    }

    private List<SweepRun> chosen(boolean baselines) {
        return result.runs().stream()
                .filter(run -> variants.get(run.variant()).isBaseline() == baselines)
                .toList();
    }

    private Rows figures(List<String> keyColumns, List<SweepRun> runs, Function<Variant, List<String>> key) {
        List<String> columns = Rows.header(
                keyColumns,
                List.of(
                        "seed",
                        "best",
                        "generations_run",
                        "evaluations_made",
                        "generations_to_level",
                        "evaluations_to_level"),
                columns("held_back_", FIRST),
                columns("test_", FIRST),
                columns("held_back_", FURTHER),
                columns("test_", FURTHER),
                "held_back_f1_of",
                "test_f1_of");
        return Rows.of(
                columns,
                runs,
                run -> Rows.cells(
                        key.apply(variants.get(run.variant())),
                        run.seed(),
                        run.curve().last(),
                        run.curve().generations(),
                        run.curve().evaluations()[run.curve().generations() - 1],
                        toLevel(Measure.GENERATIONS, run),
                        toLevel(Measure.EVALUATIONS, run),
                        values(run.heldBack(), FIRST),
                        values(run.test(), FIRST),
                        values(run.heldBack(), FURTHER),
                        values(run.test(), FURTHER),
                        units(result.summary()
                                .filter(unused -> run.heldBack() != null)
                                .map(TaskSummary::training)),
                        units(result.summary().map(TaskSummary::test))));
    }

    /** Empty if the run never got there, or if its curve is not on the level's scale. */
    private Object toLevel(Measure measure, SweepRun run) {
        double spent = measure.of(run, ranking.level());
        return isComparable.test(variants.get(run.variant())) && Double.isFinite(spent)
                ? Long.valueOf((long) spent)
                : "";
    }

    private static Rows forEach(List<SweepRun> runs, List<String> columns, Function<SweepRun, Rows> rows) {
        return runs.isEmpty()
                ? new Rows(columns, 0, index -> List.of())
                : Rows.joined(runs.stream().map(rows).toList());
    }

    private static String units(Optional<TaskSummary.Part> set) {
        return set.map(part -> part.unit() + "s").orElse("");
    }

    private static List<String> columns(String prefix, List<Criterion> criteria) {
        return criteria.stream().map(criterion -> prefix + criterion.column()).toList();
    }

    private static List<Double> values(@Nullable Quality quality, List<Criterion> criteria) {
        return criteria.stream().map(criterion -> criterion.of(quality)).toList();
    }
}
