package likeness.lab.sweep;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.lab.statistics.Quartiles;

/** A {@link Ranking} as a table of text, for the window and the terminal. Columns with nothing in them are left out. */
public record Standings(List<String> columns, List<Line> lines) {
    public static final String QUARTILES = "Quartiles";

    /**
     * One entrant's cells, the first of which is its name.
     *
     * @param index of the variant in the plan
     */
    public record Line(int index, Variant variant, List<String> cells) {}

    private record Column(String title, IntFunction<String> cell) {}

    public static Standings of(Ranking ranking) {
        List<Ranking.Place> places = ranking.places();
        List<Column> columns = columns(ranking).stream()
                .filter(column -> IntStream.range(0, places.size())
                        .mapToObj(column.cell())
                        .anyMatch(cell -> !cell.isEmpty()))
                .toList();
        return new Standings(
                columns.stream().map(Column::title).toList(),
                IntStream.range(0, places.size())
                        .mapToObj(i -> new Line(
                                places.get(i).entrant().index(),
                                places.get(i).entrant().variant(),
                                columns.stream()
                                        .map(column -> column.cell().apply(i))
                                        .toList()))
                        .toList());
    }

    /** The header and the first lines in aligned columns. */
    public String text(int mostLines) {
        List<List<String>> rows = Stream.concat(
                        Stream.of(columns), lines.stream().limit(mostLines).map(Line::cells))
                .toList();
        String format = IntStream.range(0, columns.size())
                .mapToObj(i -> (i == 0 ? "%-" : "%")
                        + rows.stream()
                                .mapToInt(row -> row.get(i).length())
                                .max()
                                .orElse(1) + "s")
                .collect(Collectors.joining("  "));
        return rows.stream()
                .map(row -> String.format(Locale.ROOT, format, row.toArray()).stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    private static List<Column> columns(Ranking ranking) {
        Measure measure = ranking.measure();
        IntFunction<Quartiles> at = i -> ranking.places().get(i).quartiles();
        IntFunction<Entrant> entrant = i -> ranking.places().get(i).entrant();
        return List.of(
                new Column("Setting", i -> entrant.apply(i).name()),
                new Column("Median", i -> measure.format(at.apply(i).median())),
                new Column(
                        QUARTILES,
                        i -> Double.isInfinite(at.apply(i).lower())
                                ? ""
                                : measure.format(at.apply(i).lower()) + " to "
                                        + measure.format(at.apply(i).upper())),
                new Column(
                        "Never",
                        i -> measure.needsLevel()
                                ? Integer.toString(ranking.places().get(i).unreached())
                                : ""),
                new Column(
                        "p to first",
                        i -> ranking.againstFirst(i)
                                .map(duel -> Duel.format(duel.correctedP()).replace("= ", ""))
                                .orElse("")),
                new Column(
                        "Effect",
                        i -> ranking.againstFirst(i)
                                .map(duel -> String.format(
                                        Locale.ROOT, "%.2f", duel.test().effect()))
                                .orElse("")),
                new Column(
                        "Held-back F1",
                        i -> measure == Measure.HELD_BACK_F1
                                ? ""
                                : Measure.HELD_BACK_F1.format(
                                        entrant.apply(i).median(SweepRun::heldBack, Quality::f1))),
                new Column(
                        "Test F1",
                        i -> Measure.HELD_BACK_F1.format(entrant.apply(i).median(SweepRun::test, Quality::f1))),
                new Column(
                        "Test AUC",
                        i -> Measure.HELD_BACK_AUC.format(entrant.apply(i).median(SweepRun::test, Quality::auc))));
    }
}
