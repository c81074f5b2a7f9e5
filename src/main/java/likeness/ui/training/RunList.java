package likeness.ui.training;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import likeness.engine.ProfileSet;
import likeness.lab.run.Metrics;
import likeness.lab.run.Run;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.state.Runs;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The table of runs. Selecting one makes its model current; a tick overlays its curve. */
final class RunList {
    private final Workspace workspace;
    private final Runs runs;
    private final TableView<Run> table =
            Tables.fitted("Runs", "Each run is listed here, to compare and to go back to.");
    private boolean following;

    RunList(Workspace workspace) {
        this.workspace = workspace;
        this.runs = workspace.runs();
    }

    Node view() {
        table.setId("runs");
        addColumns();
        Stream.of(runs.all(), runs.current(), runs.ticked(), workspace.data().shown())
                .forEach(source -> source.subscribe(this::follow));
        follow();
        table.getSelectionModel().selectedItemProperty().subscribe((before, run) -> {
            if (!following && run != null) {
                // The selection model is still in the middle of its change.
                Platform.runLater(() -> runs.select(run));
            }
        });
        Tables.onKey(table, KeyCode.SPACE, this::toggle);
        Tables.onKey(table, KeyCode.DELETE, runs::remove);
        Label measuredOn = Widgets.label("", "note");
        measuredOn.textProperty().bind(workspace.data().shown().map(this::measuredOn));
        Predicate<Run> isBred = run -> !run.course().history().isEmpty();
        HBox header = Widgets.row(
                Widgets.label("Runs", "heading"),
                measuredOn,
                Widgets.spacer(),
                action(
                        "Use its settings",
                        Feather.SLIDERS,
                        isBred,
                        run -> run.settings().map(RunNames::withoutDefaults).ifPresent(workspace.settings()::set)),
                action("Replay", Feather.REPEAT, isBred, workspace.control()::replay),
                action("Remove", Feather.TRASH_2, run -> true, runs::remove));
        return Widgets.card(header, table);
    }

    private void addColumns() {
        TableColumn<Run, Run> ticks = Tables.controls("", 34, this::tick);
        ticks.setMaxWidth(34);
        table.getColumns()
                .addAll(List.of(
                        ticks,
                        Tables.text("Run", 130, Run::name),
                        Tables.text("Settings", 380, RunNames::describe),
                        Tables.number(
                                "Best",
                                84,
                                run -> run.course().best().stream()
                                        .mapToObj(Formats::measure)
                                        .findAny()
                                        .orElse("")),
                        mark("Pair F1", 72, Metrics::pairF1),
                        mark("AUC", 64, Metrics::auc),
                        mark("Cluster F1", 88, Metrics::clusterF1),
                        Tables.number("Time", 70, run -> Formats.millis(run.millis()))));
    }

    private TableColumn<Run, String> mark(String title, double width, ToDoubleFunction<Metrics> value) {
        return Tables.number(
                title,
                width,
                run -> Optional.ofNullable(workspace.data().shown().get())
                        .map(shown -> run.metrics().get(shown.key()))
                        .map(metrics -> Formats.score(value.applyAsDouble(metrics)))
                        .orElse("–"));
    }

    private Node tick(Run run) {
        CheckBox tick = new CheckBox();
        tick.setAccessibleText("Overlay " + run.name());
        tick.setFocusTraversable(false);
        tick.setVisible(!run.course().history().isEmpty());
        tick.setSelected(runs.ticked().contains(run.number()));
        tick.setOnAction(event -> toggle(run));
        return tick;
    }

    private void toggle(Run run) {
        if (!runs.ticked().remove(run.number())) {
            runs.ticked().add(run.number());
        }
    }

    private Button action(String name, Feather icon, Predicate<Run> appliesTo, Consumer<Run> action) {
        Button button = Widgets.button(
                name,
                icon,
                () -> Optional.ofNullable(runs.current().get()).ifPresent(action),
                Styles.SMALL,
                Styles.FLAT);
        button.disableProperty()
                .bind(runs.current().map(run -> !appliesTo.test(run)).orElse(true));
        return button;
    }

    private String measuredOn(ProfileSet shown) {
        if (shown.truth().isEmpty()) {
            return "";
        }
        return shown.equals(workspace.data().training().get())
                ? "F1 and AUC are on the training set"
                : "F1 and AUC are on the test set";
    }

    private void follow() {
        following = true;
        if (!table.getItems().equals(runs.all())) {
            table.getItems().setAll(runs.all());
            table.scrollTo(0);
        }
        table.getSelectionModel().select(runs.current().get());
        table.refresh();
        following = false;
    }
}
