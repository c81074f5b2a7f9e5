package likeness.ui.sweep;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.lab.sweep.Standings;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** The ranking as a table, over the figures and tests behind the verdict. */
final class RankingTable {
    private static final double CHARACTER_WIDTH = 7;
    private static final double CELL_PADDING = 20;

    private final SweepModel model;
    private final Label details = Widgets.note("");
    private final TableView<Standings.Line> table = Tables.fitted("Ranking", "");

    RankingTable(SweepModel model) {
        this.model = model;
    }

    Node view() {
        details.setId("sweep-details");
        table.setId("sweep-ranking");
        table.setTooltip(Widgets.tooltip(
                "Medians over the seeds, in order of mean rank. p is Holm-corrected, and an effect of 1 means"
                        + " worse than the first on every seed. A double click or Enter takes a line's settings."));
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
        model.findings().subscribe(findings -> Optional.ofNullable(findings).ifPresent(this::show));
        VBox.setVgrow(table, Priority.ALWAYS);
        return Widgets.styled(new VBox(table, details), "panel");
    }

    private void show(Findings findings) {
        details.setText(String.join("\n", findings.verdict().details()));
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
        if (index == 0) {
            return Tables.text(title, 260, cell);
        }
        int characters = title.equals(Standings.QUARTILES) ? 20 : Math.max(title.length(), index == 1 ? 9 : 0);
        TableColumn<Standings.Line, String> column =
                Tables.number(title, CELL_PADDING + characters * CHARACTER_WIDTH, cell);
        column.setMaxWidth(column.getMinWidth());
        return column;
    }
}
