package likeness.ui.clusters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import likeness.chart.draw.Numerals;
import likeness.chart.graph.Selection;
import likeness.compare.MarkedValue;
import likeness.pairs.Pair;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.pair.MarkedText;
import likeness.ui.pair.PairView;
import org.jspecify.annotations.Nullable;

/** The rows of the selected cluster, with their differences marked. Two selected rows are the page's pair. */
final class RowTable {
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");
    private static final PseudoClass NEARBY = PseudoClass.getPseudoClass("nearby");

    /** A longer value is read whole in its tooltip. */
    private static final int LONGEST_SHOWN = 70;

    private static final int ROWS_MEASURED = 40;
    private static final double FONT_SIZE = 12;
    private static final double PADDING = 18;

    private final ClustersModel model;
    private final TableView<ClusterRows.Line> table =
            Widgets.styled(Tables.fitted("The rows of the cluster", "Select a cluster."), "marked-table");
    private final Text ruler = new Text();
    private boolean isFollowing;

    RowTable(ClustersModel model) {
        this.model = model;
    }

    Region view() {
        table.setId("cluster-rows");
        table.getStylesheets().add(PairView.styleSheet());
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setRowFactory(unused -> new TableRow<>() {
            @Override
            protected void updateItem(ClusterRows.@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                pseudoClassStateChanged(NEARBY, line != null && !line.isMember());
            }
        });
        model.rows().subscribe(this::show);
        selected().addListener((InvalidationListener) change -> {
            if (!isFollowing && !selected().isEmpty()) {
                List<Integer> profiles = profiles();
                model.select(
                        profiles.size() == 2
                                ? Selection.ofPair(Pair.of(profiles.get(0), profiles.get(1)))
                                : Selection.ofProfile(profiles.get(0)),
                        model.row().get());
            }
        });
        return table;
    }

    ObservableList<ClusterRows.Line> selected() {
        return table.getSelectionModel().getSelectedItems();
    }

    List<Integer> profiles() {
        return selected().stream().map(line -> line.profile().index()).toList();
    }

    private void show(@Nullable ClusterRows rows) {
        isFollowing = true;
        List<ClusterRows.Line> lines = rows == null ? List.of() : rows.lines();
        boolean isNew = !lines.equals(table.getItems());
        if (isNew) {
            table.getItems().clear();
            table.getColumns().setAll(rows == null ? List.of() : columns(rows));
            table.getItems().setAll(lines);
        }
        List<Integer> wanted = model.selection().get().profiles();
        // More than two rows can be selected only here, and then the page knows just the first.
        if (isNew || wanted.size() != 1 || selected().size() <= 2 || !profiles().containsAll(wanted)) {
            select(wanted);
        }
        isFollowing = false;
    }

    private void select(List<Integer> wanted) {
        if (!Set.copyOf(profiles()).equals(Set.copyOf(wanted))) {
            table.getSelectionModel().clearSelection();
            IntStream.range(0, table.getItems().size())
                    .filter(row ->
                            wanted.contains(table.getItems().get(row).profile().index()))
                    .forEach(table.getSelectionModel()::select);
        }
    }

    private List<TableColumn<ClusterRows.Line, ?>> columns(ClusterRows rows) {
        List<TableColumn<ClusterRows.Line, ?>> columns = new ArrayList<>();
        columns.add(plain("Cluster", rows, line -> line.place() + (line.isMember() ? "" : ", nearby")));
        int size = rows.clusters().members().size(rows.cluster());
        columns.add(plain(
                size > ClusterRows.MOST_ROWS
                        ? "Row (" + Formats.count(ClusterRows.MOST_ROWS) + " of " + Formats.count(size) + ")"
                        : "Row",
                rows,
                line -> line.profile().id()));
        IntStream.range(0, rows.fields().size()).forEach(field -> columns.add(marked(rows, field)));
        if (Objects.requireNonNull(model.listing().get())
                        .map()
                        .matched()
                        .dataset()
                        .sources()
                        .size()
                > 1) {
            columns.add(plain("Source", rows, line -> line.profile().source()));
        }
        columns.add(plain("Sure", rows, line -> Numerals.fixed(line.confidence(), 2)));
        return columns;
    }

    private TableColumn<ClusterRows.Line, String> plain(
            String title, ClusterRows rows, Function<ClusterRows.Line, String> text) {
        return Tables.text(title, width(title, rows, text), text);
    }

    private TableColumn<ClusterRows.Line, String> marked(ClusterRows rows, int field) {
        TableColumn<ClusterRows.Line, String> column = plain(
                rows.fields().get(field), rows, line -> line.values().get(field).text());
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable String text, boolean empty) {
                super.updateItem(text, empty);
                MarkedValue value =
                        empty || getIndex() < 0 || getIndex() >= rows.lines().size()
                                ? MarkedValue.plain("")
                                : rows.lines().get(getIndex()).values().get(field);
                String shown = shown(value.text());
                MarkedText marked = new MarkedText(
                        shown,
                        value.marked().stream()
                                .filter(span -> span.end() <= shown.length())
                                .toList());
                // A group keeps the text on one line, whatever the column's width.
                setGraphic(new Group(marked));
                setTooltip(
                        value.text().length() > LONGEST_SHOWN
                                ? Widgets.tooltip(Numerals.shorten(value.text(), 2000))
                                : null);
                pseudoClassStateChanged(DIFFERS, value.differs());
            }
        });
        return column;
    }

    private double width(String title, ClusterRows rows, Function<ClusterRows.Line, String> text) {
        double widest = rows.lines().stream()
                .map(text)
                .map(RowTable::shown)
                .sorted(Comparator.comparingInt(shown -> -shown.length()))
                .limit(ROWS_MEASURED)
                .mapToDouble(shown -> widthOf(shown, FontWeight.NORMAL))
                .max()
                .orElse(0);
        return PADDING + Math.max(widest, widthOf(title, FontWeight.BOLD));
    }

    private double widthOf(String text, FontWeight weight) {
        ruler.setFont(Font.font(Font.getDefault().getFamily(), weight, FONT_SIZE));
        ruler.setText(text);
        return ruler.getLayoutBounds().getWidth();
    }

    /** Each character keeps its place, so that the marks still fit. */
    private static String shown(String text) {
        return Numerals.shorten(text.replaceAll("\\p{Cc}", " "), LONGEST_SHOWN);
    }
}
