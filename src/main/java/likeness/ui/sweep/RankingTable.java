package likeness.ui.sweep;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.Variant;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** {@link Standings} as a table, over the figures and tests behind the verdict. */
final class RankingTable {
    private static final double CHARACTER_WIDTH = 6.6;
    private static final double BOLD_CHARACTER_WIDTH = 8.2;
    private static final double CELL_PADDING = 22;
    private static final double MOST_FOR_DETAILS = 0.45;

    private final Label details = Widgets.note("");
    private final TableView<Standings.Line> table = Tables.fitted("Ranking", "");

    /** @param take what a double click or Enter does with a line's settings */
    RankingTable(String id, Consumer<Variant> take, String help) {
        details.setId(id + "-details");
        table.setId(id + "-ranking");
        table.setTooltip(Widgets.tooltip(help + " A double click or Enter takes a line's settings."));
        table.setRowFactory(unused -> {
            TableRow<Standings.Line> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    take.accept(row.getItem().variant());
                }
            });
            return row;
        });
        Tables.onKey(table, KeyCode.ENTER, line -> take.accept(line.variant()));
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.widthProperty().subscribe(this::fit);
    }

    Node view() {
        ScrollPane below = new ScrollPane(details);
        below.setFitToWidth(true);
        VBox panel = Widgets.styled(new VBox(table, below), "panel");
        // The text's height changes during layout, which would not start another.
        details.heightProperty()
                .subscribe(height -> Platform.runLater(() -> below.setPrefViewportHeight(height.doubleValue())));
        below.maxHeightProperty().bind(panel.heightProperty().multiply(MOST_FOR_DETAILS));
        panel.setMinHeight(0);
        panel.setPrefHeight(200);
        table.setPrefHeight(0);
        VBox.setVgrow(table, Priority.ALWAYS);
        VBox.setVgrow(panel, Priority.ALWAYS);
        return panel;
    }

    void show(Standings standings, List<String> sentences) {
        details.setText(String.join("\n", sentences));
        if (!standings
                .columns()
                .equals(table.getColumns().stream().map(TableColumn::getText).toList())) {
            table.getItems().clear();
            table.getColumns()
                    .setAll(IntStream.range(0, standings.columns().size())
                            .mapToObj(index -> column(standings, index))
                            .toList());
        }
        for (int index = 0; index < standings.columns().size(); index++) {
            TableColumn<Standings.Line, ?> column = table.getColumns().get(index);
            double width = CELL_PADDING
                    + Math.max(
                            standings.width(index) * CHARACTER_WIDTH,
                            column.getText().length() * BOLD_CHARACTER_WIDTH);
            column.setMinWidth(width);
            column.setMaxWidth(Double.MAX_VALUE);
            column.setPrefWidth(width);
        }
        table.getItems().setAll(standings.lines());
        fit();
    }

    /** The names take the spare width. With none to spare the table scrolls, so that no figure is cut short. */
    private void fit() {
        double figures = table.getColumns().stream()
                .skip(1)
                .mapToDouble(TableColumn::getMinWidth)
                .sum();
        table.getColumns().stream()
                .findFirst()
                .ifPresent(names -> names.setPrefWidth(table.getWidth() - figures - CELL_PADDING));
    }

    private static TableColumn<Standings.Line, String> column(Standings standings, int index) {
        String title = standings.columns().get(index);
        Function<Standings.Line, String> cell = line -> line.cells().get(index);
        return index == 0 ? Tables.text(title, 0, cell) : Tables.number(title, 0, cell);
    }
}
