package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.chart.graph.Selection;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;
import likeness.review.rulings.Answers;
import likeness.truth.Answer;
import likeness.ui.page.Widgets;
import likeness.ui.pair.Keys;
import likeness.ui.pair.PairView;
import likeness.ui.pair.RulingBook;

/** The selected profiles side by side, and the buttons that merge and split their clusters. */
final class LinkPane {
    /** The most members of its cluster that a removed profile is ruled to differ from. */
    private static final int MOST_PARTINGS = 1000;

    private final ClustersModel model;
    private final RulingBook book;
    private final Keys keys;
    private final PairView pair = new PairView();
    private final Label status = Widgets.label("", "note");
    private final MenuButton takeOut = Widgets.styled(new MenuButton("Take out"), Styles.SMALL);

    LinkPane(ClustersModel model, RulingBook book, Keys keys) {
        this.keys = keys;
        this.model = model;
        this.book = book;
    }

    Region view() {
        Button merge = rule("Merge", "Confirm", KeyCode.S, Answer.SAME, "They are the same: keep them in one cluster.");
        Button split = rule(
                "Split", "Keep apart", KeyCode.D, Answer.DIFFERENT, "They are different: keep them in two clusters.");
        Button undo = keys.button(
                "Undo", KeyCode.Z, () -> book.undo().map(Selection::ofPair).ifPresent(model::select), Styles.SMALL);
        undo.setId("undo-correction");
        book.answers().subscribe(answers -> undo.setDisable(!book.canUndo()));
        takeOut.setId("take-out");
        takeOut.setMinWidth(Region.USE_PREF_SIZE);
        takeOut.setTooltip(Widgets.tooltip("Rule one profile different from all the others in its cluster."));
        status.setId("link-status");
        model.detail().subscribe(detail -> {
            if (detail != null) {
                pair.show(detail.comparison());
            }
        });
        Stream.of(model.detail(), model.listing(), book.answers()).forEach(source -> source.subscribe(now -> offer()));

        pair.view().visibleProperty().bind(model.detail().isNotNull());
        Label remark = Widgets.note("");
        remark.setId("remark");
        remark.textProperty().bind(model.detail().map(Detail::remark).orElse(""));
        VBox card = Widgets.card(
                Widgets.row(merge, split, takeOut, undo, Widgets.spacer(), status),
                Widgets.shownWhen(remark.textProperty().isNotEmpty(), remark),
                pair.view());
        card.setMinSize(0, 0);
        return card;
    }

    private Button rule(String name, String whenSoAlready, KeyCode key, Answer answer, String help) {
        // The pair on the screen, which the selection may be ahead of for a moment.
        Button button = keys.button(
                name, key, () -> shownPair().ifPresent(shown -> book.give(Map.of(shown, answer))), Styles.SMALL);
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
            for (int profile : detail.selection().profiles()) {
                if (clusters.members().size(clusters.of(profile)) > 1) {
                    MenuItem item = new MenuItem(
                            listing.map().matched().dataset().profile(profile).nameAndId());
                    item.setMnemonicParsing(false);
                    item.setOnAction(event -> book.give(partings(clusters, profile)));
                    takeOut.getItems().add(item);
                }
            }
        }
        takeOut.setDisable(takeOut.getItems().isEmpty());
        status.setText(status());
    }

    private String status() {
        Answers answers = book.answers().get();
        if (answers == null || shownPair().isEmpty()) {
            return model.detail().get() == null ? "Select a link." : "Pick another profile.";
        }
        long shown = shownPair().orElseThrow();
        return switch (answers.byPair().getOrDefault(shown, Answer.UNKNOWN)) {
            case SAME -> "You said: same";
            case DIFFERENT -> "You said: different";
            case UNKNOWN -> isTogether() ? "In one cluster" : "In two clusters";
        };
    }

    private static Map<Long, Answer> partings(Clusters clusters, int profile) {
        return Arrays.stream(clusters.members().members(clusters.of(profile)))
                .filter(other -> other != profile)
                .limit(MOST_PARTINGS)
                .mapToObj(other -> Pair.of(profile, other))
                .collect(Collectors.toMap(parted -> parted, parted -> Answer.DIFFERENT));
    }
}
