package likeness.ui.clusters;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import likeness.chart.graph.ClusterMap;
import likeness.chart.graph.Selection;
import likeness.engine.Cut;
import likeness.ui.state.Lane;
import likeness.ui.state.Results;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/** What the Clusters page shows. It works only while the page is showing, and off the UI thread. */
final class ClustersModel {

    private final Results results;
    private final Lane listings;
    private final Lane explaining;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final StringProperty query = new SimpleStringProperty("");
    private final ObjectProperty<ClusterMap.Order> order = new SimpleObjectProperty<>(ClusterMap.Order.DOUBTFUL);
    private final ObjectProperty<@Nullable Listing> listing = new SimpleObjectProperty<>();
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private final IntegerProperty row = new SimpleIntegerProperty(-1);
    private final ObjectProperty<@Nullable Detail> detail = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable ClusterRows> rows = new SimpleObjectProperty<>();
    private final Lane tabulating;
    private final BooleanProperty browsing = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> advising = browsing.flatMap(isBrowsing ->
                    listing.map(listed -> !isBrowsing && !listed.trust().hasMatches()))
            .orElse(false);

    private Selection picked = Selection.NONE;

    ClustersModel(Workspace workspace) {
        results = workspace.results();
        listings = workspace.jobs().lane();
        tabulating = workspace.jobs().lane();
        explaining = workspace.jobs().lane();
        Stream.of(showing, query, order).forEach(source -> source.subscribe((before, now) -> list()));
        // A dragged threshold would abandon every listing, so it waits for the one under way.
        results.cut().subscribe(cut -> {
            if (cut == null || !listings.busy().get()) {
                list();
            }
        });
        workspace.data().shown().subscribe(shown -> {
            query.set("");
            browsing.set(false);
        });
        query.subscribe(text -> {
            if (!text.isBlank()) {
                browse();
            }
        });
        results.selectedPair().subscribe(pair -> {
            if (pair != null && !selection.get().pair().equals(Optional.of(pair))) {
                select(Selection.ofPair(pair));
                query.set("");
                browse();
            }
        });
    }

    /** Whether advice takes the place of the clusters, because there are no matches to show. */
    ObservableValue<Boolean> advising() {
        return advising;
    }

    /** Shows the clusters even if they are all single rows, until there have been matches again. */
    void browse() {
        browsing.set(true);
    }

    BooleanProperty showing() {
        return showing;
    }

    StringProperty query() {
        return query;
    }

    ObjectProperty<ClusterMap.Order> order() {
        return order;
    }

    ReadOnlyObjectProperty<@Nullable Listing> listing() {
        return listing;
    }

    ReadOnlyObjectProperty<Selection> selection() {
        return selection;
    }

    /** The place in the listing of the selection's cluster, or -1. */
    ReadOnlyIntegerProperty row() {
        return row;
    }

    ReadOnlyObjectProperty<@Nullable Detail> detail() {
        return detail;
    }

    /** The rows of the selection's cluster. */
    ReadOnlyObjectProperty<@Nullable ClusterRows> rows() {
        return rows;
    }

    void select(Selection chosen) {
        Listing listed = listing.get();
        select(chosen, listed == null ? -1 : listed.indexOf(chosen));
    }

    /** Selects the link that most needs a look in the cluster at this place. */
    void selectRow(int index) {
        Listing listed = listing.get();
        if (listed != null && index >= 0 && index < listed.clusters().length) {
            select(
                    listed.map()
                            .doubtfulPair(listed.clusters()[index])
                            .map(Selection::ofPair)
                            .orElse(Selection.ofProfile(listed.firstAt(index))),
                    index);
        }
    }

    /** Picks the profile that names the cluster at this place. The next pick makes a pair with it. */
    void pickRow(int index) {
        Listing listed = listing.get();
        if (listed != null) {
            Selection chosen = picked.then(Selection.ofProfile(listed.firstAt(index)));
            picked = chosen.pair().isPresent() ? Selection.NONE : chosen;
            select(chosen, index);
        }
    }

    /** Goes on to another link of the selected cluster. */
    void nextLink(int step) {
        Listing listed = listing.get();
        List<Long> pairs =
                listed == null || row.get() < 0 ? List.of() : listed.map().pairsOf(listed.clusters()[row.get()]);
        if (!pairs.isEmpty()) {
            int now = selection.get().pair().map(pairs::indexOf).orElse(-1);
            select(Selection.ofPair(pairs.get(Math.floorMod(now + step, pairs.size()))), row.get());
        }
    }

    /** Selects in the cluster at this place, since a profile may also be drawn beside others. */
    void select(Selection chosen, int index) {
        selection.set(chosen);
        results.selectedPair().set(chosen.pair().orElse(null));
        row.set(index);
        explain();
    }

    private void list() {
        Cut cut = results.cut().get();
        Listing before = listing.get();
        String text = query.get();
        ClusterMap.Order sorted = order.get();
        listings.abandon();
        // If the model changed while the page was hidden, the list starts again from the top.
        if (cut == null || (!showing.get() && before != null && !before.hasScoresOf(cut))) {
            listing.set(null);
            picked = Selection.NONE;
            select(Selection.NONE);
        } else if (showing.get()) {
            listings.run(
                    text.isBlank() ? "Listing clusters" : "Searching",
                    work -> Listing.of(cut, text, sorted, before, work),
                    done -> {
                        show(done, before);
                        if (!cut.equals(results.cut().get())) {
                            list();
                        }
                    });
        } else {
            detail.set(null);
            rows.set(null);
        }
    }

    private void show(Listing done, @Nullable Listing before) {
        boolean isReordered = before != null
                && (before.order() != done.order() || !before.query().equals(done.query()));
        row.set(-1);
        listing.set(done);
        if (done.trust().hasMatches()) {
            browsing.set(false);
        }
        // The selection outlives a search, which may be for the second profile, and a jump from another page.
        boolean isKept = selection.get().profiles().size() == 1
                || (done.query().isBlank() && before != null && before.order() == done.order());
        if (selection.get().equals(Selection.NONE) || (isReordered && !isKept)) {
            select(Selection.NONE);
            selectRow(0);
        } else {
            select(selection.get());
        }
    }

    private void explain() {
        Listing listed = listing.get();
        Selection chosen = selection.get();
        explaining.abandon();
        tabulating.abandon();
        if (listed == null || chosen.profiles().isEmpty()) {
            detail.set(null);
            rows.set(null);
        } else {
            int cluster = row.get() >= 0
                    ? listed.clusters()[row.get()]
                    : listed.map().clusters().of(chosen.profiles().get(0));
            tabulating.run(
                    "Comparing rows",
                    work -> ClusterRows.of(listed.map(), listed.ids(), cluster, chosen, listed.comparison()),
                    rows::set);
            explaining.run("Explaining", work -> Detail.of(listed.map(), chosen), detail::set);
        }
    }
}
