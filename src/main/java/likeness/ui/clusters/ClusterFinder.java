package likeness.ui.clusters;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.cluster.Clusters;
import likeness.store.Dataset;
import likeness.store.FieldValue;
import likeness.store.Profile;
import likeness.store.ProfileSearch;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.state.Lane;

/** Asks for a cluster, which the user finds by any value of one of its rows. */
final class ClusterFinder {
    private static final int MOST_LISTED = 200;

    private final Shell shell;
    private final Listing listing;

    ClusterFinder(Shell shell, Listing listing) {
        this.shell = shell;
        this.listing = listing;
    }

    /** @param moved the rows that will go there, in words */
    void ask(String moved, IntConsumer chosen) {
        Clusters clusters = listing.map().clusters();
        TableView<Profile> found = Tables.fitted("Rows found", "Type a name, an id or any other value.");
        found.setId("found-rows");
        found.getColumns()
                .addAll(List.of(
                        Tables.number(
                                "Cluster",
                                64,
                                row -> String.valueOf(listing.ids().of(clusters.of(row.index())))),
                        Tables.text("Row", 70, Profile::id),
                        Tables.text(
                                "Values",
                                860,
                                row -> Formats.oneLine(row.fieldValues().stream()
                                        .map(FieldValue::value)
                                        .collect(Collectors.joining(" · "))))));
        TextField search = search(found);
        VBox form =
                new VBox(8, Widgets.label("Find a row of the cluster that " + moved + " should join."), search, found);
        VBox.setVgrow(found, Priority.ALWAYS);
        form.setPrefSize(1000, 320);
        form.setMinHeight(Region.USE_PREF_SIZE);
        ButtonType move = new ButtonType("Move there", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setTitle("Move to another cluster");
        Widgets.allowWide(dialog);
        dialog.getDialogPane().setContent(form);
        dialog.getDialogPane().getButtonTypes().addAll(move, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(move)
                .disableProperty()
                .bind(found.getSelectionModel().selectedItemProperty().isNull());
        dialog.setOnShown(event -> Platform.runLater(search::requestFocus));
        dialog.setOnHidden(event -> {
            if (move.equals(dialog.getResult())) {
                int cluster =
                        clusters.of(found.getSelectionModel().getSelectedItem().index());
                Platform.runLater(() -> chosen.accept(cluster));
            }
        });
        shell.dialogs().adopt(dialog);
        dialog.show();
    }

    private TextField search(TableView<Profile> found) {
        Dataset dataset = listing.map().matched().dataset();
        Lane lane = shell.workspace().jobs().lane();
        TextField search = new TextField();
        search.setId("find-cluster");
        search.setPromptText("Search names, ids, any value");
        search.setAccessibleText("Search for a row of the cluster");
        search.textProperty()
                .subscribe((before, query) -> lane.run(
                        "Searching",
                        work -> query.isBlank()
                                ? List.<Profile>of()
                                : Arrays.stream(ProfileSearch.find(dataset, query, work))
                                        .limit(MOST_LISTED)
                                        .mapToObj(dataset::profile)
                                        .toList(),
                        rows -> found.getItems().setAll(rows)));
        return search;
    }
}
