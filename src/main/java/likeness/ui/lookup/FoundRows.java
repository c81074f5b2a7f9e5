package likeness.ui.lookup;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.lookup.Found;
import likeness.lookup.Lookup;
import likeness.store.Dataset;
import likeness.store.Profile;
import likeness.store.Table;
import likeness.text.EnumNames;
import likeness.ui.page.Formats;
import likeness.ui.page.ResultTable;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.jspecify.annotations.Nullable;

/** The joined table: each query with its verdict and the row that it found. Below it, the selected query's nearest rows. */
final class FoundRows {
    /** More columns than these would hold up the window. The export has all. */
    static final int MOST_COLUMNS = 30;

    /** A column is as wide as its title and the longest of so many values need, within bounds. */
    private static final int MEASURED_ROWS = 50;

    private static final double CHARACTER_WIDTH = 7;
    private static final double PADDING = 26;
    private static final double WIDEST = 240;

    /** A line of the lower table, with its text under each of the master's fields. */
    private record Line(String role, String id, String score, UnaryOperator<String> under) {}

    private final TableView<Integer> joined = table("The rows that were looked up", "No row has this verdict.");
    private final TableView<Line> nearest = table("The nearest rows", "Select a row to see what came closest to it.");
    private final Label remark = Widgets.note("");
    private @Nullable Lookup shown;

    Node view() {
        joined.setId("found-rows");
        nearest.setId("nearest-rows");
        nearest.setMinHeight(128);
        nearest.setPrefHeight(128);
        joined.getSelectionModel().selectedItemProperty().subscribe(this::showNearest);
        VBox upper = Widgets.card(joined);
        VBox.setVgrow(upper, Priority.ALWAYS);
        VBox both = new VBox(10, upper, Widgets.card(remark, nearest));
        VBox.setVgrow(both, Priority.ALWAYS);
        return both;
    }

    void show(Lookup lookup, Set<Found.Verdict> verdicts) {
        joined.setItems(FXCollections.emptyObservableList());
        shown = lookup;
        List<String> fields = lookup.master().fieldsInColumnOrder().stream()
                // Those that were compared come first.
                .sorted(Comparator.comparing(
                        field -> lookup.partners().stream().noneMatch(partners -> partners.contains(field))))
                .limit(MOST_COLUMNS)
                .toList();
        joined.getColumns().setAll(List.of(verdicts(lookup), asked(lookup), found(lookup, fields), runnerUp(lookup)));
        nearest.getColumns()
                .setAll(List.of(
                        Tables.text("", 100, Line::role),
                        Tables.text("Id", idWidth(lookup.master()), Line::id),
                        Tables.number("Score", 64, Line::score)));
        fields.forEach(field -> nearest.getColumns()
                .add(Tables.text(
                        field,
                        widthOf(field, lookup.master()),
                        line -> line.under().apply(field))));
        joined.setItems(FXCollections.observableList(IntArrayList.wrap(lookup.rowsWith(verdicts))));
        joined.getSelectionModel().selectFirst();
    }

    static String word(Found.Verdict verdict) {
        return switch (verdict) {
            case MATCH -> "Found";
            case POSSIBLE -> "Possible";
            case NONE -> "Not found";
        };
    }

    private static TableColumn<Integer, ?> verdicts(Lookup lookup) {
        TableColumn<Integer, Integer> verdicts = Tables.controls("Verdict", 90, row -> {
            Found.Verdict verdict = lookup.found().get(row).verdict();
            return Widgets.label(word(verdict), "verdict-" + EnumNames.of(verdict));
        });
        ResultTable.describe(verdicts, row -> word(lookup.found().get(row).verdict()));
        return group(
                "",
                Stream.of(
                        verdicts,
                        Tables.number(
                                "Score",
                                64,
                                (Integer row) ->
                                        Formats.score(lookup.found().get(row).score())),
                        ofHit(
                                "Found as",
                                190,
                                lookup,
                                Found::match,
                                hit -> Formats.oneLine(
                                        lookup.master().profile(hit.profile()).nameAndId()))));
    }

    private static TableColumn<Integer, ?> asked(Lookup lookup) {
        Table table = lookup.queries().table();
        return group(
                table.name(),
                IntStream.range(0, Math.min(table.columns().size(), MOST_COLUMNS))
                        .mapToObj(column -> Tables.text(
                                table.columns().get(column),
                                width(table.columns().get(column), table.size(), row -> table.cell(row, column)),
                                (Integer row) -> Formats.oneLine(table.cell(row, column)))));
    }

    private static TableColumn<Integer, ?> found(Lookup lookup, List<String> fields) {
        Dataset master = lookup.master();
        return group(
                "The row that it found",
                Stream.concat(
                        Stream.of(ofHit("Id", idWidth(master), lookup, Found::match, hit -> master.id(hit.profile()))),
                        fields.stream()
                                .map(field -> ofHit(
                                        field,
                                        widthOf(field, master),
                                        lookup,
                                        Found::match,
                                        hit -> text(master.profile(hit.profile()), field)))));
    }

    private static TableColumn<Integer, ?> runnerUp(Lookup lookup) {
        return group(
                "Runner-up",
                Stream.of(
                        ofHit(
                                "Id",
                                idWidth(lookup.master()),
                                lookup,
                                Found::runnerUp,
                                hit -> lookup.master().id(hit.profile())),
                        ofHit("Score", 64, lookup, Found::runnerUp, hit -> Formats.score(hit.score()))));
    }

    private static TableColumn<Integer, String> ofHit(
            String title,
            double width,
            Lookup lookup,
            Function<Found, Optional<Found.Hit>> which,
            Function<Found.Hit, String> text) {
        return Tables.text(
                title,
                width,
                row -> which.apply(lookup.found().get(row)).map(text).orElse(""));
    }

    private void showNearest(@Nullable Integer row) {
        Lookup lookup = shown;
        nearest.getItems().clear();
        remark.setText("");
        if (row == null || lookup == null) {
            return;
        }
        Found found = lookup.found().get(row);
        remark.setText(remark(found));
        nearest.getItems().add(new Line("Looked for", "", "", field -> askedUnder(field, lookup, row)));
        for (Found.Hit hit : found.nearest()) {
            Profile profile = lookup.master().profile(hit.profile());
            String role =
                    nearest.getItems().size() > 1 ? "Runner-up" : found.match().isPresent() ? "Best" : "Nearest";
            nearest.getItems()
                    .add(new Line(role, profile.id(), Formats.score(hit.score()), field -> text(profile, field)));
        }
    }

    private static String remark(Found found) {
        return switch (found.verdict()) {
            case MATCH -> "The best row scores at least the threshold. The runner-up may be a duplicate of it.";
            case POSSIBLE ->
                found.hasNamesake()
                        ? "Two rows fit equally well, and differ in the columns that your list lacks. Judge for yourself."
                        : "The best row is near the threshold. Judge for yourself.";
            case NONE ->
                found.nearest().isEmpty()
                        ? "No row has anything telling in common with this one."
                        : "No row came close. These were the nearest.";
        };
    }

    /** A full name stands under the first of its parts. */
    private static String askedUnder(String field, Lookup lookup, int row) {
        return Formats.oneLine(IntStream.range(0, lookup.partners().size())
                .filter(column -> lookup.partners().get(column).indexOf(field) == 0)
                .mapToObj(column -> lookup.queries().table().cell(row, column))
                .collect(Collectors.joining(" ")));
    }

    private static String text(Profile profile, String field) {
        return Formats.oneLine(String.join(" · ", profile.values(field)));
    }

    private static double idWidth(Dataset master) {
        return width("Id", master.size(), master::id);
    }

    private static double widthOf(String field, Dataset master) {
        return width(field, master.size(), profile -> text(master.profile(profile), field));
    }

    private static double width(String title, int rows, IntFunction<String> cell) {
        int longest = IntStream.range(0, Math.min(rows, MEASURED_ROWS))
                .map(row -> cell.apply(row).length())
                .max()
                .orElse(0);
        return PADDING + Math.max((CHARACTER_WIDTH + 1) * title.length(), Math.min(WIDEST, CHARACTER_WIDTH * longest));
    }

    private static TableColumn<Integer, ?> group(String title, Stream<? extends TableColumn<Integer, ?>> columns) {
        TableColumn<Integer, String> group = new TableColumn<>(title);
        group.setReorderable(false);
        columns.forEach(group.getColumns()::add);
        return group;
    }

    private static <T> TableView<T> table(String name, String whenEmpty) {
        TableView<T> table = Tables.fitted(name, whenEmpty);
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        return table;
    }
}
