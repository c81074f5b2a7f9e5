package likeness.lab.sweep;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.lab.statistics.Quartiles;

/** A ranking as a table of text, for the window and the terminal. Columns with nothing in them are left out. */
public record Standings(List<String> columns, List<Line> lines) {
    static final Standings NONE = new Standings(List.of("Setting"), List.of());

    /**
     * One entrant's cells, the first of which is its name.
     *
     * @param index of the variant in the plan
     */
    public record Line(int index, Variant variant, List<String> cells) {}

    private record Column(String title, IntFunction<String> cell) {}

    public static Standings of(Ranking ranking) {
        return of(entrants(ranking), columns(ranking));
    }

    /** Every figure that the runs have, with its 95% interval. */
    public static Standings ofIntervals(Ranking ranking) {
        List<Entrant> entrants = entrants(ranking);
        return of(
                entrants,
                Statistic.all(ranking.result(), ranking.level()).stream()
                        .map(statistic -> new Column(statistic.title(), i -> statistic.text(entrants.get(i))))
                        .toList());
    }

    /** The mean ranks, and then each task's mean over the seeds. */
    public static Standings of(TaskRanking ranking) {
        List<TaskRanking.Place> places = ranking.places();
        Stream<Column> ranks = Stream.of(
                new Column(
                        "Mean rank",
                        i -> String.format(Locale.ROOT, "%.2f", places.get(i).meanRank())),
                new Column("p to first", i -> i == 0 ? "" : p(ranking.p(0, i))));
        Stream<Column> tasks = IntStream.range(0, ranking.tasks().size())
                .mapToObj(task -> new Column(
                        ranking.tasks().get(task).result().name(),
                        i -> ranking.measure().format(places.get(i).means()[task])));
        return of(
                places.stream().map(TaskRanking.Place::entrant).toList(),
                Stream.concat(ranks, tasks).toList());
    }

    private static Standings of(List<Entrant> entrants, List<Column> figures) {
        if (entrants.isEmpty()) {
            return NONE;
        }
        List<Column> columns = Stream.concat(
                        Stream.of(new Column("Setting", i -> entrants.get(i).name())), figures.stream())
                .filter(column -> IntStream.range(0, entrants.size())
                        .mapToObj(column.cell())
                        .anyMatch(cell -> !cell.isEmpty()))
                .toList();
        return new Standings(
                columns.stream().map(Column::title).toList(),
                IntStream.range(0, entrants.size())
                        .mapToObj(i -> new Line(
                                entrants.get(i).index(),
                                entrants.get(i).variant(),
                                columns.stream()
                                        .map(column -> column.cell().apply(i))
                                        .toList()))
                        .toList());
    }

    /** The length of the longest text in a column, its title included. */
    public int width(int column) {
        return lines.stream()
                .mapToInt(line -> line.cells().get(column).length())
                .reduce(columns.get(column).length(), Math::max);
    }

    /** The header and the first lines in aligned columns. */
    public String text(int mostLines) {
        List<List<String>> rows = Stream.concat(
                        Stream.of(columns), lines.stream().limit(mostLines).map(Line::cells))
                .toList();
        String format = IntStream.range(0, columns.size())
                .mapToObj(i -> (i == 0 ? "%-" : "%") + width(i) + "s")
                .collect(Collectors.joining("  "));
        return rows.stream()
                .map(row -> String.format(Locale.ROOT, format, row.toArray()).stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    private static List<Column> columns(Ranking ranking) {
        Measure measure = ranking.measure();
        IntFunction<Quartiles> at = i -> ranking.places().get(i).quartiles();
        IntFunction<Entrant> entrant = i -> ranking.places().get(i).entrant();
        Statistic ranked = Statistic.of(measure, ranking.result(), ranking.level());
        return List.of(
                new Column("Median", i -> measure.format(at.apply(i).median())),
                new Column(
                        "Quartiles",
                        i -> Double.isInfinite(at.apply(i).lower())
                                ? ""
                                : measure.format(at.apply(i).lower()) + " to "
                                        + measure.format(at.apply(i).upper())),
                new Column(
                        measure.needsLevel() ? "Median's 95% interval" : "Mean (95% interval)",
                        i -> measure.needsLevel()
                                ? ranked.interval()
                                        .apply(entrant.apply(i))
                                        .map(ranked::ends)
                                        .orElse("")
                                : ranked.text(entrant.apply(i))),
                new Column(
                        "Never",
                        i -> measure.needsLevel()
                                ? Integer.toString(ranking.places().get(i).unreached())
                                : ""),
                new Column(
                        "p to first",
                        i -> ranking.againstFirst(i)
                                .map(duel -> p(duel.correctedP()))
                                .orElse("")),
                new Column(
                        "Effect",
                        i -> ranking.againstFirst(i)
                                .map(duel -> String.format(
                                        Locale.ROOT, "%.2f", duel.signs().effect()))
                                .orElse("")),
                new Column(
                        "Held-back F1",
                        i -> measure == Measure.HELD_BACK_F1
                                ? ""
                                : Measure.HELD_BACK_F1.format(
                                        entrant.apply(i).median(SweepRun::heldBack, Criterion.F1))),
                new Column(
                        Statistic.onTest(Criterion.F1, ranking.result()).title(),
                        i -> Measure.HELD_BACK_F1.format(entrant.apply(i).median(SweepRun::test, Criterion.F1))),
                new Column(
                        "Test AUC",
                        i -> Measure.HELD_BACK_AUC.format(entrant.apply(i).median(SweepRun::test, Criterion.AUC))));
    }

    private static List<Entrant> entrants(Ranking ranking) {
        return ranking.places().stream().map(Ranking.Place::entrant).toList();
    }

    private static String p(double p) {
        return Duel.format(p).replace("= ", "");
    }
}
