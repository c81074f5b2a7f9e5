package likeness.ui;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import likeness.learn.Provenance;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the Help menu says. */
final class Help {
    private Help() {}

    /** The ways through the window. */
    static void gettingStarted(Dialogs dialogs) {
        VBox ways = new VBox(
                14,
                way(
                        Feather.USERS,
                        "Clean a list",
                        "Drop one file on the window to deduplicate it, or several to link them, and press Find duplicates."
                                + " Look through the Clusters, answer a few questions in Review, and save the result or a report under Export."),
                way(
                        Feather.SEARCH,
                        "Look a list up",
                        "Open the master list, turn to Look up, and open the short one. Each of its rows is found, possible or not found."),
                way(
                        Feather.TARGET,
                        "Train on known answers",
                        "Open profiles with their truth, add a test set or hold some back, and press Run."
                                + " Evaluation shows the mistakes at any threshold. Save the model to match new files."),
                way(
                        Feather.TRENDING_DOWN,
                        "Study the genetic algorithm",
                        "On the paper's sample, press Run and then move a setting: the curve follows."
                                + " Sweep compares settings over many seeds, and every chart saves as PNG, SVG or PDF."),
                Widgets.note(
                        "Rest the pointer on a setting, or press ? on a chart, to learn what it is. The menus show every shortcut."));
        show(dialogs, "Getting started", Widgets.styled(ways, "help-text"));
    }

    static void about(Dialogs dialogs) {
        show(
                dialogs,
                "About Likeness",
                Widgets.styled(
                        new VBox(
                                8,
                                Widgets.label("Likeness " + Provenance.currentVersion(), Styles.TITLE_3),
                                Widgets.note(
                                        "Learns which profiles describe the same person, with Carbonne and Jacob's genetic algorithm"
                                                + " and Kantardzic's rule learner. Your data never leaves this computer. The samples are synthetic.")),
                        "help-text"));
    }

    private static Node way(Feather icon, String title, String steps) {
        Label heading = Widgets.label(title, "heading");
        heading.setGraphic(new FontIcon(icon));
        return new VBox(4, heading, Widgets.note(steps));
    }

    static void show(Dialogs dialogs, String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialogs.adopt(dialog);
        dialog.show();
    }
}
