package likeness.ui.sweep;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import likeness.chart.sweep.SweepFigures;
import likeness.experiment.sweep.Measure;
import likeness.experiment.sweep.Ranking;
import likeness.experiment.sweep.Standings;
import likeness.ga.Goal;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What the runs are compared by, the verdict in words, and the ranking as a table. */
final class VerdictPane {
    private static final double CHARACTER_WIDTH = 6.4;
    private static final double CELL_PADDING = 18;

    private final SweepModel model;
    private final Shell shell;
    private final Label headline = Widgets.note("");
    private final Label details = Widgets.note("");
    private final TableView<Standings.Line> table = Tables.fitted("Ranking", "");

    VerdictPane(SweepModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
    }

    Node view() {
        headline.setId("sweep-verdict");
        headline.getStyleClass().add("verdict");
        details.setId("sweep-details");
        ScrollPane words = new ScrollPane(new VBox(4, headline, details));
        words.setFitToWidth(true);
        words.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);

        table.setId("sweep-ranking");
        table.setTooltip(Widgets.tooltip(
                "Medians over the seeds, the best first. p is Holm-corrected, and the effect runs from 0 to 1"
                        + " (worse than the first on every seed). A double click or Enter takes a line's settings."));
        table.setRowFactory(unused -> {
            TableRow<Standings.Line> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    model.take(row.getItem().variant());
                }
            });
            return row;
        });
        Tables.onKey(table, KeyCode.ENTER, line -> model.take(line.variant()));

        model.findings().subscribe(this::show);
        shell.workspace()
                .data()
                .training()
                .subscribe(() -> show(model.findings().get()));
        GridPane grid = Tables.grid(1, 31, 69);
        grid.addRow(0, words, table);
        return Widgets.styled(Widgets.card(controls(), grid), "sweep-verdict");
    }

    private Node controls() {
        ObjectProperty<Lens> lens = model.lens();
        ComboBox<Measure> measure = Choosers.of(
                "Compare by",
                List.of(Measure.values()),
                each -> each == Measure.LOSS ? "Final loss or strength" : each.title(Goal.LEAST_LOSS));
        measure.setId("sweep-measure");
        TextField level = new TextField();
        level.setId("sweep-level");
        level.setPrefColumnCount(6);
        level.setAccessibleText("Level");
        level.setTooltip(
                Widgets.tooltip(
                        "The loss or strength to reach. Auto is within a tenth of the best median, measured from the loss floor."));
        lens.subscribe(now -> {
            measure.setValue(now.measure());
            level.setText(now.level());
        });
        measure.valueProperty()
                .subscribe((before, chosen) -> lens.set(lens.get().by(chosen)));
        level.setOnAction(event -> readLevel(level));
        level.focusedProperty().subscribe(() -> readLevel(level));
        Button export = Widgets.button("Export runs…", Feather.DOWNLOAD, this::export);
        export.setId("sweep-export");
        export.setTooltip(
                Widgets.tooltip("Saves every run, the curves, the tests, the verdict and the charts in a folder."));
        return Widgets.row(
                Widgets.label("Compare by"),
                measure,
                Widgets.shownWhen(
                        lens.map(now -> now.measure().needsLevel()), Widgets.row(Widgets.label("Level"), level)),
                Widgets.spacer(),
                export);
    }

    private void readLevel(TextField level) {
        Lens lens = model.lens().get();
        try {
            if (!level.getText().equals(lens.level())) {
                model.lens().set(lens.atLevel(level.getText()));
            }
        } catch (InputException e) {
            level.setText(lens.level());
            shell.workspace().notices().fail(e);
        }
    }

    private void show(@Nullable Findings findings) {
        if (findings == null) {
            return;
        }
        boolean isPartial = findings.ranking().result().finished()
                < findings.ranking().result().plan().runs();
        headline.setText((isPartial ? "So far: " : "") + findings.verdict().headline());
        details.setText(Stream.concat(
                        model
                                .otherData()
                                .map(name -> "These runs were made on " + name
                                        + ", which is not the training set that is open now.")
                                .stream(),
                        findings.verdict().details().stream())
                .collect(Collectors.joining("\n")));
        Standings standings = findings.standings();
        if (!standings
                .columns()
                .equals(table.getColumns().stream().map(TableColumn::getText).toList())) {
            table.getItems().clear();
            table.getColumns()
                    .setAll(IntStream.range(0, standings.columns().size())
                            .mapToObj(index -> column(standings, index))
                            .toList());
        }
        table.getItems().setAll(standings.lines());
    }

    private static TableColumn<Standings.Line, String> column(Standings standings, int index) {
        String title = standings.columns().get(index);
        Function<Standings.Line, String> cell = line -> line.cells().get(index);
        int characters = title.equals(Standings.QUARTILES) ? 17 : Math.max(title.length(), index == 1 ? 7 : 5);
        return index == 0
                ? Tables.text(title, 220, cell)
                : Tables.number(title, CELL_PADDING + characters * CHARACTER_WIDTH, cell);
    }

    private void export() {
        Ranking ranking = Objects.requireNonNull(model.findings().get()).ranking();
        Workspace workspace = shell.workspace();
        shell.dialogs()
                .chooseFolder("Export the sweep")
                .ifPresent(folder -> workspace
                        .jobs()
                        .run(
                                "Exporting the sweep",
                                work -> {
                                    SweepFigures.saveWithTables(ranking, folder, work);
                                    return folder;
                                },
                                saved -> workspace.notices().tell("Saved the sweep in " + saved + ".")));
    }
}
