package likeness.ui.evaluation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.chart.Numbers;
import likeness.engine.Cut;
import likeness.evaluate.BCubed;
import likeness.evaluate.Confusion;
import likeness.ui.page.Formats;
import likeness.ui.page.ResultTable;
import likeness.ui.page.Widgets;
import likeness.ui.state.Results;
import org.jspecify.annotations.Nullable;

/** The numbers at the threshold: a tile for each measure, and the confusion matrix. */
final class Scoreboard {
    private final Results results;
    private final ReadOnlyObjectProperty<EvaluationModel.@Nullable Evaluated> evaluated;
    private final List<BiConsumer<EvaluationModel.Evaluated, Confusion>> updates = new ArrayList<>();
    private final Map<String, Label> shown = new LinkedHashMap<>();

    Scoreboard(Results results, EvaluationModel model) {
        this.results = results;
        this.evaluated = model.evaluated();
    }

    Node view() {
        GridPane tiles = new GridPane();
        tiles.addRow(
                0,
                tile(
                        "Precision",
                        "The share of the pairs called matches that are right.",
                        (all, at) -> Formats.score(at.precision())),
                tile(
                        "Recall",
                        "The share of the true matches that are found.",
                        (all, at) -> Formats.score(at.recall())),
                tile(
                        "Pair F1",
                        "Precision and recall in one number, each pair judged by its own score.",
                        (all, at) -> Formats.score(at.f1())),
                tile(
                        "Cluster F1",
                        "F1 of the pairs that end up in one cluster.",
                        (all, at) -> ofClusters(cut -> cut.confusion().map(Confusion::f1))),
                tile(
                        "B-cubed F1",
                        "F1 of the clusters, judged profile by profile, so that large clusters do not dominate.",
                        (all, at) -> ofClusters(cut -> cut.bCubed().map(BCubed::f1))),
                tile(
                        "Adjusted Rand",
                        "How far the clusters agree with the truth: 0 by chance, and 1 at best.",
                        (all, at) -> ofClusters(cut -> cut.confusion().map(Confusion::adjustedRand))));
        tiles.addRow(
                1,
                tile(
                        "Accuracy",
                        "The share of all pairs that are judged rightly. Most are plainly different, so it lies close to 1.",
                        (all, at) -> String.format(Locale.ROOT, "%.6f", at.accuracy())),
                tile(
                        "AUC",
                        "The chance that a match outscores a different pair.",
                        (all, at) -> Formats.score(all.figures().auc())),
                tile(
                        "Average precision",
                        "The area under the curve of precision against recall.",
                        (all, at) -> Formats.score(all.averagePrecision())),
                tile(
                        "Log-loss",
                        "The mean loss over all pairs that have an answer.",
                        (all, at) -> Formats.measure(all.evaluation().logLoss())));
        tiles.add(
                tile(
                        "Not compared",
                        "True matches that candidate search missed, or that share nothing. They score 0 and count as missed in every figure.",
                        (all, at) -> Formats.count(all.evaluation().unscoredMatches()) + " of "
                                + Formats.count(all.evaluation().truth().matches())),
                4,
                1,
                2,
                1);
        HBox.setHgrow(tiles, Priority.ALWAYS);
        HBox board = Widgets.row(tiles, matrix());
        Stream.of(evaluated, results.threshold(), results.cut()).forEach(source -> source.subscribe(this::update));
        update();
        board.setAccessibleText("Measures at the threshold");
        ResultTable.offer(board, this::table);
        return Widgets.styled(board, "panel", "scoreboard");
    }

    private Node tile(String name, String help, BiFunction<EvaluationModel.Evaluated, Confusion, String> value) {
        Label number = Widgets.label("", "tile-value");
        number.setId(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        number.setAccessibleHelp(name + ". " + help);
        shown.put(name, number);
        updates.add((all, at) -> number.setText(value.apply(all, at)));
        VBox tile = Widgets.styled(new VBox(Widgets.label(name, "note"), number), "tile");
        GridPane.setHgrow(tile, Priority.ALWAYS);
        Tooltip.install(tile, Widgets.tooltip(help));
        return tile;
    }

    private Node matrix() {
        GridPane matrix = Widgets.styled(new GridPane(), "matrix");
        matrix.setAlignment(Pos.CENTER);
        matrix.setMinWidth(Region.USE_PREF_SIZE);
        matrix.addRow(0, new Label(), Widgets.label("Matched", "note"), Widgets.label("Kept apart", "note"));
        matrix.addRow(
                1,
                Widgets.label("Same", "note"),
                cell("True matches", "right", Confusion::trueMatches),
                cell("Missed matches", "wrong", Confusion::missedMatches));
        matrix.addRow(
                2,
                Widgets.label("Different", "note"),
                cell("False matches", "wrong", Confusion::falseMatches),
                cell("Rightly kept apart", "right", Confusion::trueNonMatches));
        return matrix;
    }

    private Node cell(String name, String styleClass, ToLongFunction<Confusion> count) {
        Label cell = Widgets.label("", "count", styleClass);
        cell.setMaxWidth(Double.MAX_VALUE);
        cell.setTooltip(Widgets.tooltip(name));
        shown.put(name, cell);
        updates.add((all, at) -> cell.setText(Formats.count(count.applyAsLong(at))));
        return cell;
    }

    private String ofClusters(Function<Cut, Optional<Double>> figure) {
        return Optional.ofNullable(results.cut().get())
                .flatMap(figure)
                .map(Formats::score)
                .orElse("–");
    }

    private ResultTable table() {
        List<List<Object>> rows = new ArrayList<>();
        rows.add(List.of("Threshold", Formats.score(results.threshold().get())));
        shown.forEach((name, label) -> rows.add(List.of(name, label.getText())));
        return new ResultTable(
                new Numbers(List.of("Measure", "Value"), rows), evaluated.get() == null ? 0 : rows.size());
    }

    private void update() {
        EvaluationModel.Evaluated all = evaluated.get();
        if (all != null) {
            Confusion at = all.evaluation().at(results.threshold().get());
            updates.forEach(update -> update.accept(all, at));
        }
    }
}
