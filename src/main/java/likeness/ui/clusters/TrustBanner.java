package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.cluster.Constraints;
import likeness.match.Trust;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says how far the listed result can be trusted, and leads to the questions. */
final class TrustBanner {
    /** After this many answers, the promise that about ten will do has not been kept. */
    private static final int MANY_ANSWERS = 20;

    private final Shell shell;
    private final FontIcon icon = new FontIcon();
    private final Label verdict = Widgets.label("", "heading");
    private final Label grounds = Widgets.note("");
    private final Button improve;
    private final HBox banner;

    TrustBanner(Shell shell, ClustersModel model) {
        this.shell = shell;
        verdict.setId("trust");
        verdict.setWrapText(true);
        verdict.setMinHeight(Region.USE_PREF_SIZE);
        improve = Widgets.button(
                "Improve by answering questions",
                Feather.HELP_CIRCLE,
                () -> shell.showPage().accept("Review"),
                Styles.SMALL);
        improve.setId("to-questions");
        VBox text = new VBox(verdict, grounds);
        HBox.setHgrow(text, Priority.ALWAYS);
        banner = Widgets.row(icon, text, improve);
        banner.setMinHeight(Region.USE_PREF_SIZE);
        model.listing().subscribe(listing -> {
            if (listing != null) {
                show(listing);
            }
        });
    }

    Region view() {
        return banner;
    }

    private void show(Listing listing) {
        Trust trust = listing.trust();
        verdict.setText((trust.verdict() + " " + advice(listing)).strip());
        grounds.setText(trust.grounds());
        icon.setIconCode(
                switch (trust.level()) {
                    case HIGH -> Feather.CHECK_CIRCLE;
                    case MEDIUM, UNKNOWN -> Feather.INFO;
                    case LOW -> Feather.ALERT_TRIANGLE;
                });
        banner.getStyleClass().setAll("row", "trust", trust.level().name().toLowerCase(Locale.ROOT));
        improve.getStyleClass().removeAll(Styles.ACCENT, Styles.FLAT);
        improve.getStyleClass().add(trust.level() == Trust.Level.LOW ? Styles.ACCENT : Styles.FLAT);
    }

    private String advice(Listing listing) {
        Trust.Level level = listing.trust().level();
        Constraints ruled = listing.map().matched().constraints();
        if (level == Trust.Level.HIGH) {
            return "";
        }
        if (listing.trust().isBlind()) {
            return "Check the Data page.";
        }
        if (!shell.workspace().runs().isTeachable()) {
            return "Check the least sure clusters.";
        }
        return level == Trust.Level.MEDIUM || ruled.same().length + ruled.different().length < MANY_ANSWERS
                ? listing.trust().prospect() + "."
                : "Check the Data page, or answer more.";
    }
}
