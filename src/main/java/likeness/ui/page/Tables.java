package likeness.ui.page;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Tables as every page shows them. */
public final class Tables {
    private Tables() {}

    /** A compact table whose columns share its width. The user can export it as LaTeX. */
    public static <T> TableView<T> fitted(String accessibleName, String whenEmpty) {
        TableView<T> table = Widgets.styled(new TableView<T>(), "compact");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setAccessibleText(accessibleName);
        table.setPlaceholder(Widgets.note(whenEmpty));
        table.setPrefSize(100, 100);
        ResultTable.offer(table, () -> ResultTable.ofView(table));
        return table;
    }

    /** A column of text that keeps the rows' own order. */
    public static <T> TableColumn<T, String> text(String title, double width, Function<T, String> text) {
        TableColumn<T, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        ResultTable.describeText(column);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    /** A right-aligned column that does not shrink. */
    public static <T> TableColumn<T, String> number(String title, double width, Function<T, String> text) {
        TableColumn<T, String> column = text(title, width, text);
        column.getStyleClass().add("number");
        column.setMinWidth(width);
        column.setMaxWidth(1.5 * width);
        return column;
    }

    /** A column whose cells are controls, made afresh for each row that comes into view. */
    public static <T> TableColumn<T, T> controls(String title, double width, Function<T, Node> control) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(empty || item == null ? null : control.apply(item));
            }
        });
        column.setPrefWidth(width);
        column.setMinWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    /** Runs the action on the selected row when this key is pressed. */
    public static <T> void onKey(TableView<T> table, KeyCode key, Consumer<T> action) {
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            T row = table.getSelectionModel().getSelectedItem();
            if (event.getCode() == key && row != null && table.equals(event.getTarget())) {
                action.accept(row);
                event.consume();
            }
        });
    }

    /** A grid whose columns take these percentages of the width, and whose rows share the height evenly. */
    public static GridPane grid(int rows, double... columnPercents) {
        GridPane grid = new GridPane(10, 10);
        for (double percent : columnPercents) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percent);
            grid.getColumnConstraints().add(column);
        }
        for (int i = 0; i < rows; i++) {
            RowConstraints row = new RowConstraints();
            row.setPercentHeight(100.0 / rows);
            grid.getRowConstraints().add(row);
        }
        grid.setMinSize(0, 0);
        VBox.setVgrow(grid, Priority.ALWAYS);
        return grid;
    }
}
