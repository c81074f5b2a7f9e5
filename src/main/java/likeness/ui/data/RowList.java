package likeness.ui.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.collections.ObservableListBase;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import likeness.store.Table;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** The shown file's rows, as they were read, with a search. Only the rows in view are ever unpacked. */
final class RowList {
    /** A table of JavaFX slows with every column, in view or not. */
    private static final int MOST_COLUMNS = 60;

    private static final int ROWS_MEASURED = 30;
    private static final double CHARACTER_WIDTH = 7.2;

    private final DataModel model;

    RowList(DataModel model) {
        this.model = model;
    }

    Node view() {
        TableView<Integer> rows = Tables.fitted("Rows of the file", "No row holds all of these words.");
        rows.setId("rows");
        rows.setFixedCellSize(27);
        rows.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        model.file()
                .map(ShownFile::table)
                .subscribe(table -> rows.getColumns().setAll(table == null ? List.of() : columns(table)));
        model.found().subscribe(found -> {
            rows.setItems(listOf(found));
            rows.scrollTo(0);
        });
        rows.getPlaceholder()
                .opacityProperty()
                .bind(model.found().map(found -> found.equals(DataModel.Found.NOTHING) ? 0 : 1));

        TextField search = new TextField();
        search.setId("row-search");
        search.setPromptText("Search the rows");
        search.setAccessibleText("Search the rows");
        search.setPrefWidth(240);
        search.textProperty().bindBidirectional(model.query());
        Label count = Widgets.label("", "note");
        count.setId("row-count");
        count.textProperty().bind(Bindings.createStringBinding(this::count, model.found(), model.file()));
        return Widgets.card(Widgets.row(search, count), rows);
    }

    private String count() {
        ShownFile shown = model.file().get();
        if (shown == null) {
            return "";
        }
        int found = model.found().get().size();
        return (found == shown.table().size() ? "" : Formats.count(found) + " of ")
                + Formats.count(shown.table().size(), "row")
                + (shown.columns() > MOST_COLUMNS
                        ? ". The first " + MOST_COLUMNS + " columns are shown; all are searched."
                        : "");
    }

    private static List<TableColumn<Integer, String>> columns(Table table) {
        double lineWidth = 30
                + CHARACTER_WIDTH
                        * Formats.count(table.size() == 0 ? 0 : table.line(table.size() - 1))
                                .length();
        List<TableColumn<Integer, String>> columns = new ArrayList<>();
        columns.add(Tables.number("Line", Math.max(46, lineWidth), row -> Formats.count(table.line(row))));
        for (int i = 0; i < Math.min(MOST_COLUMNS, table.columns().size()); i++) {
            int column = i;
            String name = table.columns().get(column);
            Function<Integer, String> text = row -> Formats.oneLine(String.join(" | ", table.cells(row, column)));
            int longest = IntStream.iterate(
                            table.size() - 1, row -> row >= 0, row -> row - 1 - table.size() / ROWS_MEASURED)
                    .map(row -> text.apply(row).length())
                    .reduce(name.length() + 1, Math::max);
            columns.add(Tables.text(name, Math.min(260, 22 + CHARACTER_WIDTH * longest), text));
        }
        return columns;
    }

    private static ObservableList<Integer> listOf(DataModel.Found found) {
        return new ObservableListBase<>() {
            @Override
            public Integer get(int index) {
                return found.row().applyAsInt(index);
            }

            @Override
            public int size() {
                return found.size();
            }
        };
    }
}
