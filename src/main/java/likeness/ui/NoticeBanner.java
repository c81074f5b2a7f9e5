package likeness.ui;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.ui.page.Widgets;
import likeness.ui.state.Notices;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the latest warning or error above the pages until it is dismissed. It blocks nothing. */
final class NoticeBanner {
    private final ObservableList<Notices.Notice> open;
    private final VBox box = new VBox();

    NoticeBanner(Notices notices) {
        open = notices.open();
        open.subscribe(this::update);
        update();
    }

    Node view() {
        return box;
    }

    /** Dismisses the notice on show, if there is one. */
    void dismiss() {
        if (!open.isEmpty()) {
            open.remove(open.size() - 1);
        }
    }

    private void update() {
        box.getChildren().clear();
        if (open.isEmpty()) {
            return;
        }
        Notices.Notice notice = open.get(open.size() - 1);

        Label text = Widgets.note(notice.text());
        text.setId("notice");
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        Button dismiss = Widgets.button(
                open.size() > 1 ? "Next (" + (open.size() - 1) + " more)" : "Dismiss",
                Feather.X,
                this::dismiss,
                Styles.SMALL,
                Styles.FLAT);
        FontIcon icon = new FontIcon(
                switch (notice.level()) {
                    case INFORMATION -> Feather.INFO;
                    case WARNING -> Feather.ALERT_TRIANGLE;
                    case ERROR -> Feather.ALERT_OCTAGON;
                });
        HBox row = Widgets.row(icon, text);
        for (Notices.Offer offer : notice.offers()) {
            row.getChildren()
                    .add(Widgets.button(
                            offer.name(),
                            Feather.CHEVRON_RIGHT,
                            () -> {
                                open.remove(notice);
                                offer.action().run();
                            },
                            Styles.SMALL));
        }
        row.getChildren().add(dismiss);
        box.getChildren()
                .add(Widgets.styled(
                        row, "notice", "level-" + notice.level().name().toLowerCase(Locale.ROOT)));
    }
}
