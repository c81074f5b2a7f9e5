package likeness.ui.evaluation;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import likeness.evaluate.Confusion;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The false or the missed matches, worst first. Opening one shows it on the Clusters page. */
final class MistakeList {
    private final Shell shell;
    private final EvaluationModel model;

    MistakeList(Shell shell, EvaluationModel model) {
        this.shell = shell;
        this.model = model;
    }

    Node view() {
        TableView<EvaluationModel.Row> table = Tables.fitted("Mistakes, worst first", "None at this threshold.");
        table.setId("mistakes");
        table.setItems(model.mistakes());
        table.getColumns()
                .addAll(List.of(
                        Tables.number("Score", 58, EvaluationModel.Row::score),
                        Tables.text("Profile", 230, EvaluationModel.Row::left),
                        Tables.text("Other profile", 230, EvaluationModel.Row::right)));
        Runnable open = () ->
                Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(this::open);
        Tables.onKey(table, KeyCode.ENTER, this::open);
        table.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open.run();
            }
        });
        Button explain = Widgets.button("Explain", Feather.ARROW_RIGHT, open, Styles.SMALL, Styles.FLAT);
        explain.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        ToggleButton falseOnes = kind("False matches", Confusion::falseMatches);
        ToggleButton missed = kind("Missed matches", Confusion::missedMatches);
        missed.setId("missed");
        Node kinds = Widgets.segments(falseOnes, missed);
        model.listsMissed().bind(missed.selectedProperty());
        Label limit = Widgets.label("the worst " + EvaluationModel.MOST_ROWS, "note");
        Widgets.shownWhen(Bindings.size(model.mistakes()).isEqualTo(EvaluationModel.MOST_ROWS), limit);
        return Widgets.card(Widgets.row(kinds, limit, Widgets.spacer(), explain), table);
    }

    private ToggleButton kind(String name, ToLongFunction<Confusion> count) {
        ToggleButton button = new ToggleButton();
        DoubleProperty threshold = shell.workspace().results().threshold();
        button.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> Optional.ofNullable(model.evaluated().get())
                                .map(all -> name + " ("
                                        + Formats.count(count.applyAsLong(
                                                all.evaluation().at(threshold.get()))) + ")")
                                .orElse(name),
                        threshold,
                        model.evaluated()));
        return button;
    }

    private void open(EvaluationModel.Row row) {
        shell.workspace().results().selectedPair().set(row.pair());
        shell.showPage().accept("Clusters");
    }
}
