package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableListBase;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import likeness.chart.draw.Numerals;
import likeness.chart.graph.ClusterMap;
import likeness.store.Profile;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.jspecify.annotations.Nullable;

/** The listed clusters as a table, under the search field. Its rows are places in the listing, made on demand. */
final class ClusterList {
    private record Row(Listing listing, int index) {
        int cluster() {
            return listing.clusters()[index];
        }

        String name() {
            ClusterMap map = listing.map();
            Profile first = map.matched().dataset().profile(listing.firstAt(index));
            return (map.isMistaken(cluster()) ? "× " : "") + Formats.oneLine(first.name());
        }

        String confidence() {
            return Numerals.fixed(listing.map().confidence().ofCluster(cluster()), 2);
        }
    }

    private final ClustersModel model;
    private final TableView<Row> table = Tables.fitted("Clusters", "No clusters to list.");
    private boolean isFollowing;

    ClusterList(ClustersModel model) {
        this.model = model;
    }

    Region view() {
        table.setId("clusters");
        table.getColumns()
                .addAll(List.of(
                        Tables.text("Cluster", 120, Row::name),
                        Tables.number(
                                "Size", 46, row -> Formats.count(row.listing().sizeAt(row.index()))),
                        Tables.number("Sure", 48, Row::confidence)));
        // All spare width goes to the names.
        table.getColumns().stream().skip(1).forEach(column -> column.setMaxWidth(column.getMinWidth()));
        table.getSelectionModel().selectedIndexProperty().subscribe(index -> {
            if (!isFollowing) {
                model.selectRow(index.intValue());
            }
        });
        Tables.onKey(table, KeyCode.ENTER, row -> model.pickRow(row.index()));
        Tables.onKey(table, KeyCode.RIGHT, row -> model.nextLink(1));
        Tables.onKey(table, KeyCode.LEFT, row -> model.nextLink(-1));
        model.listing().subscribe(listing -> follow(() -> table.setItems(rowsOf(listing))));
        model.row().subscribe(row -> follow(() -> reveal(row.intValue())));
        return Widgets.card(search(), order(), table);
    }

    void focus() {
        table.requestFocus();
    }

    private void follow(Runnable change) {
        isFollowing = true;
        change.run();
        isFollowing = false;
    }

    private void reveal(int row) {
        table.getSelectionModel().clearAndSelect(row);
        if (row >= 0 && table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            table.layout();
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || row < first.getIndex() || row > last.getIndex()) {
                table.scrollTo(row);
            }
        }
    }

    private Node search() {
        TextField search = Widgets.styled(new TextField(), Styles.SMALL);
        search.setId("cluster-search");
        search.setPromptText("Search names, ids, any value");
        search.setAccessibleText("Search the clusters");
        search.textProperty().bindBidirectional(model.query());
        search.setOnAction(event -> {
            focus();
            if (model.row().get() < 0) {
                model.selectRow(0);
            }
        });
        return search;
    }

    private Node order() {
        Map<String, ClusterMap.Order> orders = new LinkedHashMap<>();
        orders.put("Most doubtful first", ClusterMap.Order.DOUBTFUL);
        orders.put("Largest first", ClusterMap.Order.LARGEST);
        String mistakes = "Mistakes (×) first";
        ChoiceBox<String> choice =
                Widgets.styled(new ChoiceBox<>(FXCollections.observableArrayList(orders.keySet())), Styles.SMALL);
        orders.put(mistakes, ClusterMap.Order.MISTAKEN);
        choice.setAccessibleText("Order of the clusters");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.getSelectionModel().selectFirst();
        choice.valueProperty()
                .subscribe(name -> model.order().set(orders.getOrDefault(name, ClusterMap.Order.DOUBTFUL)));
        model.listing()
                .map(listing -> listing.map().truth().isPresent())
                .orElse(false)
                .subscribe(hasTruth -> {
                    if (hasTruth) {
                        choice.getItems().add(mistakes);
                    } else if (choice.getItems().remove(mistakes)) {
                        choice.getSelectionModel().selectFirst();
                    }
                });
        return choice;
    }

    private static ObservableList<Row> rowsOf(@Nullable Listing listing) {
        return listing == null
                ? FXCollections.emptyObservableList()
                : new ObservableListBase<>() {
                    @Override
                    public Row get(int index) {
                        return new Row(listing, index);
                    }

                    @Override
                    public int size() {
                        return listing.clusters().length;
                    }
                };
    }
}
