package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import likeness.cluster.Clusters;
import likeness.review.rulings.Moves;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.pair.RulingBook;

/** Moves the rows that are selected in the table: to a cluster of their own, to one in view, or to any other. */
final class MoveMenu {
    private final Shell shell;
    private final RulingBook book;
    private final ClustersModel model;
    private final RowTable table;
    private final MenuButton menu = Widgets.styled(new MenuButton("Move to"), Styles.SMALL);

    MoveMenu(Shell shell, RulingBook book, ClustersModel model, RowTable table) {
        this.shell = shell;
        this.book = book;
        this.model = model;
        this.table = table;
    }

    Region view() {
        menu.setId("move-to");
        menu.setMinWidth(Region.USE_PREF_SIZE);
        menu.setTooltip(Widgets.tooltip("Moves the selected rows. Ctrl or Shift selects several."));
        table.selected().addListener((InvalidationListener) change -> offer());
        model.rows().subscribe(rows -> offer());
        return menu;
    }

    private void offer() {
        ClusterRows rows = model.rows().get();
        List<Integer> moved = table.profiles();
        menu.getItems().clear();
        menu.setDisable(rows == null || moved.isEmpty());
        if (rows == null || moved.isEmpty()) {
            return;
        }
        Clusters clusters = rows.clusters();
        // Two rows are selected at first, which is easy to miss.
        MenuItem heading = new MenuItem("Move " + name(moved) + " to");
        heading.setMnemonicParsing(false);
        heading.setDisable(true);
        menu.getItems().add(heading);
        Set<Integer> from = moved.stream().map(clusters::of).collect(Collectors.toSet());
        if (from.size() > 1 || clusters.members().size(clusters.of(moved.get(0))) > moved.size()) {
            add("A new cluster", () -> book.correctMany(Moves.apart(clusters, moved)));
        }
        Set<Integer> offered = new HashSet<>(from.size() == 1 ? from : Set.of());
        for (ClusterRows.Line line : rows.lines()) {
            int cluster = clusters.of(line.profile().index());
            if (offered.add(cluster)) {
                add(
                        "Cluster " + line.place() + ": "
                                + Formats.oneLine(line.profile().name()),
                        () -> book.correctMany(Moves.into(clusters, moved, cluster)));
            }
        }
        add("Another cluster…", () -> findCluster(moved));
    }

    private void findCluster(List<Integer> moved) {
        Listing listing = model.listing().get();
        if (listing != null) {
            Clusters clusters = listing.map().clusters();
            new ClusterFinder(shell, listing)
                    .ask(name(moved), cluster -> book.correctMany(Moves.into(clusters, moved, cluster)));
        }
    }

    private String name(List<Integer> moved) {
        Listing listing = model.listing().get();
        return moved.size() > 1 || listing == null
                ? "the " + Formats.count(moved.size(), "selected row")
                : Formats.oneLine(
                        listing.map().matched().dataset().profile(moved.get(0)).nameAndId());
    }

    private void add(String text, Runnable action) {
        MenuItem item = Widgets.menuItem(text, action);
        item.setMnemonicParsing(false);
        menu.getItems().add(item);
    }
}
