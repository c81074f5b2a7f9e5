package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import likeness.chart.graph.Selection;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Moves;
import likeness.truth.Answer;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.pair.Keys;
import likeness.ui.pair.PairView;
import likeness.ui.pair.RulingBook;

/** The selected cluster's rows or the selected pair, and the buttons that merge, split and move. */
final class LinkPane {
    private static final int MOST_OFFERED = 15;

    private final ClustersModel model;
    private final RulingBook book;
    private final Keys keys;
    private final PairView pair = new PairView();
    private final Label status = Widgets.label("", "note");
    private final MenuButton takeOut = Widgets.styled(new MenuButton("Take out"), Styles.SMALL);

    private final Merging merging;
    private final RowTable rows;
    private final MoveMenu move;
    private final ToggleButton showsRows = Widgets.styled(new ToggleButton("All rows"), Styles.SMALL);
    private final ToggleButton showsPair = Widgets.styled(new ToggleButton("Pair and score"), Styles.SMALL);

    LinkPane(Shell shell, ClustersModel model, RulingBook book, Keys keys) {
        this.merging = new Merging(shell, book);
        this.rows = new RowTable(model);
        this.move = new MoveMenu(shell, book, model, rows);
        this.keys = keys;
        this.model = model;
        this.book = book;
    }

    /** Turns to the pair, whose score is explained there, or to all rows. */
    void showPair(boolean isPair) {
        (isPair ? showsPair : showsRows).setSelected(true);
    }

    Region view(Region waterfall) {
        Button merge = rule("Merge", "Confirm", KeyCode.S, Answer.SAME, "They are the same: keep them in one cluster.");
        Button split = rule(
                "Split", "Keep apart", KeyCode.D, Answer.DIFFERENT, "They are different: keep them in two clusters.");
        Button undo = keys.button(
                "Undo", KeyCode.Z, () -> book.undo().map(Selection::ofPair).ifPresent(model::select), Styles.SMALL);
        undo.setId("undo-correction");
        book.answers().subscribe(answers -> undo.setDisable(!book.canUndo()));
        takeOut.setId("take-out");
        takeOut.setMinWidth(Region.USE_PREF_SIZE);
        takeOut.setTooltip(Widgets.tooltip("Takes one row out of its cluster, and keeps it out."));
        status.setId("link-status");
        model.detail().subscribe(detail -> {
            if (detail != null) {
                pair.show(detail.comparison());
            }
        });
        Stream.of(model.detail(), model.rows(), model.listing(), book.answers())
                .forEach(source -> source.subscribe(now -> offer()));

        pair.view().visibleProperty().bind(model.detail().isNotNull());
        Label remark = Widgets.note("");
        remark.setId("remark");
        remark.textProperty().bind(model.detail().map(Detail::remark).orElse(""));
        showsRows.setId("show-rows");
        showsPair.setId("show-pair");
        GridPane explained = Widgets.shownWhen(showsPair.selectedProperty(), Tables.grid(1, 56, 44));
        explained.addRow(0, pair.view(), waterfall);
        status.setMinWidth(Region.USE_PREF_SIZE);
        VBox card = Widgets.card(
                Widgets.row(
                        Widgets.segments(showsRows, showsPair),
                        merge,
                        split,
                        takeOut,
                        Widgets.shownWhen(showsRows.selectedProperty(), move.view()),
                        undo,
                        Widgets.spacer(),
                        status),
                new StackPane(explained, Widgets.shownWhen(showsRows.selectedProperty(), rows.view())));
        // Below the table, where its coming and going moves no row from under the pointer.
        card.getChildren().add(Widgets.shownWhen(remark.textProperty().isNotEmpty(), remark));
        card.setMinSize(0, 0);
        return card;
    }

    private Button rule(String name, String whenSoAlready, KeyCode key, Answer answer, String help) {
        // The pair on the screen, which the selection may be ahead of for a moment.
        Button button = keys.button(name, key, () -> shownPair().ifPresent(shown -> give(shown, answer)), Styles.SMALL);
        button.setMinWidth(104);
        button.setId(name.toLowerCase(Locale.ROOT));
        button.setTooltip(Widgets.tooltip(help));
        Runnable update = () -> {
            button.setDisable(shownPair().isEmpty());
            button.setText(shownPair().isPresent() && isTogether() == (answer == Answer.SAME) ? whenSoAlready : name);
        };
        model.detail().subscribe(detail -> update.run());
        model.listing().subscribe(listing -> update.run());
        return button;
    }

    private void give(long shown, Answer answer) {
        Listing listing = model.listing().get();
        if (answer == Answer.SAME && listing != null) {
            merging.merge(listing.map(), shown);
        } else {
            book.correct(Map.of(shown, answer));
        }
    }

    private boolean isTogether() {
        Listing listing = model.listing().get();
        return listing != null
                && shownPair()
                        .filter(shown -> listing.map().clusters().together(Pair.left(shown), Pair.right(shown)))
                        .isPresent();
    }

    private Optional<Long> shownPair() {
        return Optional.ofNullable(model.detail().get())
                .flatMap(detail -> detail.selection().pair());
    }

    private void offer() {
        Detail detail = model.detail().get();
        Listing listing = model.listing().get();
        takeOut.getItems().clear();
        if (detail != null && listing != null) {
            Clusters clusters = listing.map().clusters();
            for (int profile : inView(detail)) {
                if (clusters.members().size(clusters.of(profile)) > 1) {
                    MenuItem item = new MenuItem(
                            listing.map().matched().dataset().profile(profile).nameAndId());
                    item.setMnemonicParsing(false);
                    item.setOnAction(event -> book.correct(Moves.apart(clusters, List.of(profile))));
                    takeOut.getItems().add(item);
                }
            }
        }
        takeOut.setDisable(takeOut.getItems().isEmpty());
        status.setText(status());
    }

    /** The selected rows, and then the others of their cluster. */
    private List<Integer> inView(Detail detail) {
        Stream<Integer> members = Stream.ofNullable(model.rows().get())
                .flatMap(shown -> shown.lines().stream())
                .filter(ClusterRows.Line::isMember)
                .map(line -> line.profile().index());
        return Stream.concat(detail.selection().profiles().stream(), members)
                .distinct()
                .limit(MOST_OFFERED)
                .toList();
    }

    private String status() {
        Answers answers = book.answers().get();
        if (answers == null || shownPair().isEmpty()) {
            return model.detail().get() == null ? "Select a link." : "Pick a second row.";
        }
        long shown = shownPair().orElseThrow();
        return switch (answers.byPair().getOrDefault(shown, Answer.UNKNOWN)) {
            case SAME -> "You said: same";
            case DIFFERENT -> "You said: different";
            case UNKNOWN -> isTogether() ? "In one cluster" : "In two clusters";
        };
    }
}
