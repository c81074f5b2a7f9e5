package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import likeness.chart.draw.Numerals;
import likeness.chart.graph.Selection;
import likeness.engine.ProfileSet;
import likeness.match.Trust;
import likeness.pairs.Pair;
import likeness.schema.SchemaWords;
import likeness.store.Dataset;
import likeness.store.Profile;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What the Clusters page shows when every row stands alone: the three usual causes, each with the way to its cure. */
final class NoMatches {
    private static final int MOST_FIELDS = 8;
    private static final int LONGEST_NAME = 30;

    private final Shell shell;
    private final ClustersModel model;
    private final VBox advice = Widgets.styled(new VBox(), "no-matches");

    NoMatches(Shell shell, ClustersModel model) {
        this.shell = shell;
        this.model = model;
    }

    Region view() {
        model.listing().subscribe(listing -> {
            ProfileSet set = shell.workspace().data().shown().get();
            if (listing != null && set != null && !listing.trust().hasMatches()) {
                show(listing, set);
            }
        });
        ScrollPane scroller = new ScrollPane(new StackPane(advice));
        scroller.setId("no-matches");
        scroller.setFitToWidth(true);
        return scroller;
    }

    private void show(Listing listing, ProfileSet set) {
        Button browse = Widgets.button(
                "Search and merge rows yourself", Feather.SEARCH, model::browse, Styles.SMALL, Styles.FLAT);
        browse.setId("browse");
        Trust trust = listing.trust();
        String lead = trust.isBlind() ? "" : " The list may hold no duplicates. If you expected some, check these.";
        advice.getChildren()
                .setAll(
                        Widgets.label(trust.verdict(), Styles.TITLE_3),
                        Widgets.note(trust.grounds() + lead),
                        understood(set));
        if (!trust.isBlind()) {
            advice.getChildren().addAll(nearest(listing), threshold(listing));
        }
        advice.getChildren().add(browse);
    }

    private Node understood(ProfileSet set) {
        Dataset dataset = set.dataset();
        List<String> fields = dataset.fieldsInColumnOrder();
        String types = fields.stream()
                .limit(MOST_FIELDS)
                .map(field -> Numerals.shorten(Formats.oneLine(field), LONGEST_NAME) + " ("
                        + SchemaWords.of(set.schema().type(dataset.fieldIndex(field))) + ")")
                .collect(Collectors.joining(", "));
        String more = fields.size() > MOST_FIELDS ? " and " + (fields.size() - MOST_FIELDS) + " more" : "";
        return card(
                "Was the data understood?",
                action(
                        "to-data",
                        "Check the columns",
                        Feather.COLUMNS,
                        () -> shell.showPage().accept("Data")),
                Widgets.note("It was read as a list of "
                        + SchemaWords.of(set.schema().kind()) + ", with " + types
                        + more + "."
                        + (dataset.files().size() > 1 ? " Only columns that are lined up are compared." : "")));
    }

    private Node nearest(Listing listing) {
        Button ask = action(
                "ask-nearest",
                "Answer questions",
                Feather.HELP_CIRCLE,
                () -> shell.showPage().accept("Review"));
        VBox pairs = new VBox();
        if (listing.nearest().isEmpty()) {
            pairs.getChildren().add(Widgets.note("No pair with enough in common is left to judge."));
        } else {
            ask.getStyleClass().add(Styles.ACCENT);
            listing.nearest().forEach(near -> pairs.getChildren().add(link(listing, near)));
            pairs.getChildren()
                    .add(Widgets.note(
                            shell.workspace().runs().isTeachable()
                                    ? "If they are, about ten answers usually mend the result."
                                    : "If they are, this model does not suit the data. Try Find duplicates."));
        }
        return card("Are the nearest pairs the same?", ask, pairs);
    }

    private Node link(Listing listing, NearPair near) {
        String names = IntStream.of(Pair.left(near.pair()), Pair.right(near.pair()))
                .mapToObj(listing.map().matched().dataset()::profile)
                .map(Profile::nameAndId)
                .collect(Collectors.joining(" and "));
        Hyperlink link = new Hyperlink(Formats.score(near.score()) + "   " + Formats.oneLine(names));
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            model.select(Selection.ofPair(near.pair()));
            model.browse();
        });
        return link;
    }

    private Node threshold(Listing listing) {
        double threshold = listing.map().threshold();
        double best = listing.nearest().isEmpty() ? 0 : listing.nearest().get(0).score();
        // Rounded down to what the sidebar shows, so that the nearest pair does match.
        double lowered = Math.floor(1000 * best) / 1000;
        boolean wouldHelp = lowered > 0 && lowered < threshold;
        Button lower = action(
                "lower-threshold",
                wouldHelp ? "Lower it to " + Formats.score(lowered) : "Lower it",
                Feather.SLIDERS,
                () -> shell.workspace().results().threshold().set(lowered));
        lower.setDisable(!wouldHelp);
        return card(
                "Is the threshold too high?",
                lower,
                Widgets.note("A pair matches from a score of " + Formats.score(threshold) + ". "
                        + (wouldHelp
                                ? "The nearest pair scores " + Formats.score(best) + "."
                                : "Lowering it would not help.")));
    }

    private static Button action(String id, String text, Ikon icon, Runnable action) {
        Button button = Widgets.button(text, icon, action, Styles.SMALL);
        button.setId(id);
        button.setPrefWidth(170);
        return button;
    }

    private static Node card(String question, Button action, Node detail) {
        Label heading = Widgets.label(question, "heading");
        VBox text = new VBox(4, heading, detail);
        text.setMinWidth(0);
        HBox.setHgrow(text, Priority.ALWAYS);
        return Widgets.card(Widgets.row(text, action));
    }
}
