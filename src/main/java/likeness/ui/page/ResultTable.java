package likeness.ui.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import likeness.chart.Numbers;

/**
 * The cells of a table in the window, as they are exported.
 *
 * @param rowsShown how many rows the window has, of which the cells may hold only the first
 */
public record ResultTable(Numbers cells, int rowsShown) {
    /** More is no table for a paper, and would hold up the window. */
    private static final int MOST_ROWS = 1000;

    private record Offer(Supplier<ResultTable> table) {}

    private record RowText(IntFunction<String> text) {}

    /** Lets the user export the node's table, under the node's accessible text. */
    public static void offer(Node node, Supplier<ResultTable> table) {
        node.getProperties().put(Offer.class, new Offer(table));
    }

    public static boolean isOffered(Node node) {
        return node.hasProperties() && node.getProperties().containsKey(Offer.class);
    }

    /** The node's table as it stands, if it offers one. */
    public static Optional<ResultTable> of(Node node) {
        return node.getProperties().get(Offer.class) instanceof Offer offer
                ? Optional.of(offer.table().get())
                : Optional.empty();
    }

    /** Says what a column of controls stands for. An export leaves out those that do not say. */
    public static <T> void describe(TableColumn<T, T> column, Function<T, String> text) {
        column.getProperties().put(RowText.class, new RowText(row -> text.apply(column.getCellData(row))));
    }

    static <T> void describeText(TableColumn<T, String> column) {
        column.getProperties().put(RowText.class, new RowText(row -> Objects.toString(column.getCellData(row), "")));
    }

    static <T> ResultTable ofView(TableView<T> table) {
        List<String> titles = new ArrayList<>();
        List<RowText> texts = new ArrayList<>();
        for (TableColumn<T, ?> column : table.getVisibleLeafColumns()) {
            if (column.getProperties().get(RowText.class) instanceof RowText text) {
                String group = column.getParentColumn() == null
                        ? ""
                        : column.getParentColumn().getText();
                titles.add(group.isEmpty() ? column.getText() : group + ": " + column.getText());
                texts.add(text);
            }
        }
        List<List<Object>> rows = IntStream.range(
                        0, Math.min(MOST_ROWS, table.getItems().size()))
                .mapToObj(row -> texts.stream()
                        .<Object>map(text -> text.text().apply(row))
                        .toList())
                .toList();
        return new ResultTable(new Numbers(titles, rows), table.getItems().size());
    }
}
