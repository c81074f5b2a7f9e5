package likeness.ui.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.engine.Cut;
import likeness.evaluate.Confusion;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;
import likeness.ui.state.Results;
import org.jspecify.annotations.Nullable;

/** The numbers at the threshold: a tile for each measure, and the confusion matrix. */
final class Scoreboard {
    private final Results results;
    private final ReadOnlyObjectProperty<EvaluationModel.@Nullable Evaluated> evaluated;
    private final List<BiConsumer<EvaluationModel.Evaluated, Confusion>> updates = new ArrayList<>();

    Scoreboard(Results results, EvaluationModel model) {
        this.results = results;
        this.evaluated = model.evaluated();
    }

    Node view() {
        HBox board = Widgets.row(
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
                tile("Cluster F1", "F1 of the pairs that end up in one cluster.", (all, at) -> clusterF1()),
                tile(
                        "AUC",
                        "The chance that a match outscores a different pair.",
                        (all, at) -> Formats.score(all.figures().auc())),
                tile(
                        "Log-loss",
                        "The mean loss over all pairs that have an answer.",
                        (all, at) -> Formats.measure(all.evaluation().logLoss())),
                tile(
                        "Not compared",
                        "True matches that candidate search missed, or that share nothing. They score 0 and count as missed in every figure.",
                        (all, at) -> Formats.count(all.evaluation().unscoredMatches()) + " of "
                                + Formats.count(all.evaluation().truth().matches())),
                matrix());
        Stream.of(evaluated, results.threshold(), results.cut()).forEach(source -> source.subscribe(this::update));
        update();
        return Widgets.styled(board, "panel", "scoreboard");
    }

    private Node tile(String name, String help, BiFunction<EvaluationModel.Evaluated, Confusion, String> value) {
        Label number = Widgets.label("", "tile-value");
        number.setId(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        number.setAccessibleHelp(name + ". " + help);
        updates.add((all, at) -> number.setText(value.apply(all, at)));
        VBox tile = Widgets.styled(new VBox(Widgets.label(name, "note"), number), "tile");
        HBox.setHgrow(tile, Priority.ALWAYS);
        Tooltip.install(tile, Widgets.tooltip(help));
        return tile;
    }

    private Node matrix() {
        GridPane matrix = Widgets.styled(new GridPane(), "matrix");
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
        updates.add((all, at) -> cell.setText(Formats.count(count.applyAsLong(at))));
        return cell;
    }

    private String clusterF1() {
        return Optional.ofNullable(results.cut().get())
                .flatMap(Cut::confusion)
                .map(confusion -> Formats.score(confusion.f1()))
                .orElse("–");
    }

    private void update() {
        EvaluationModel.Evaluated all = evaluated.get();
        if (all != null) {
            Confusion at = all.evaluation().at(results.threshold().get());
            updates.forEach(update -> update.accept(all, at));
        }
    }
}
