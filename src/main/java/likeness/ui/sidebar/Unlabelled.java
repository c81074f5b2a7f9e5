package likeness.ui.sidebar;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import likeness.engine.Slot;
import likeness.lab.run.Run;
import likeness.learn.Setting;
import likeness.ui.page.SettingField;
import likeness.ui.page.Widgets;
import likeness.ui.project.Commands;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The ways forward for data with no truth, in the place of the settings and Run. */
final class Unlabelled {
    private Unlabelled() {}

    static Node view(Workspace workspace, Commands commands) {
        BooleanExpression hasModel = workspace.runs().current().isNotNull();
        Button find = Widgets.button("Find duplicates", Feather.ZAP, commands::findDuplicates, Styles.ACCENT);
        find.setId("find-duplicates");
        find.setMaxWidth(Double.MAX_VALUE);
        find.disableProperty().bind(workspace.runs().isAdopting());
        VBox first = new VBox(8, find, Widgets.note("Learns from the data alone."));
        VBox next = new VBox(
                Sidebar.heading("Next"),
                step(
                        "Check the clusters",
                        Feather.SHARE_2,
                        "The most doubtful come first.",
                        () -> workspace.page().set("Clusters")),
                step(
                        "Answer a few questions",
                        Feather.HELP_CIRCLE,
                        "Your answers bind the clusters, and teach what was learned from the data.",
                        () -> workspace.page().set("Review")),
                step(
                        "Export the result",
                        Feather.DOWNLOAD,
                        "The clean list, the clusters, a report, or questions for a colleague.",
                        () -> workspace.page().set("Export")),
                step(
                        "Match other files…",
                        Feather.FILE_PLUS,
                        "They open beside these and are matched with this model. Nothing is learned from them.",
                        () -> commands.chooseData(Slot.TEST)),
                step(
                        "Save the model…",
                        Feather.SAVE,
                        "To apply it another day, here or with the match command.",
                        commands::saveModel));
        VBox others = new VBox(
                Sidebar.heading("Or"),
                step(
                        "Look another list up in this one",
                        Feather.SEARCH,
                        "Says which rows of a second list are in the open data.",
                        () -> workspace.page().set("Look up")),
                step(
                        "Apply a saved model…",
                        Feather.BOX,
                        "A model file from this window or from the train command.",
                        commands::chooseModel),
                step(
                        "Add truth and train…",
                        Feather.CHECK_SQUARE,
                        "With a file that says who is who, you can train a model and measure it.",
                        () -> commands.chooseTruth(Slot.TRAINING)));
        ObservableValue<Boolean> isUnlearned = workspace
                .runs()
                .current()
                .map(run -> run.origin() != Run.Origin.LEARNED)
                .orElse(true);
        VBox section = new VBox(
                Widgets.shownWhen(isUnlearned, first), links(workspace), Widgets.shownWhen(hasModel, next), others);
        section.disableProperty().bind(workspace.loader().busy());
        return Widgets.styled(section, "section", "run");
    }

    /** The one setting that applies with no truth, and only to several sources. */
    private static Node links(Workspace workspace) {
        SettingField field = new SettingField(Setting.LINKS, workspace, workspace.runs()::chooseLinks);
        workspace.settings().subscribe(settings -> field.show(settings.text(Setting.LINKS)));
        ObservableValue<Boolean> hasSeveralSources = workspace
                .data()
                .shown()
                .map(set -> set.dataset().sources().size() > 1)
                .orElse(false);
        Node row = field.titled();
        row.setId("unlabelled-links");
        return Widgets.shownWhen(hasSeveralSources, row);
    }

    private static Button step(String name, Feather icon, String help, Runnable action) {
        Button step = Widgets.button(name, icon, action, Styles.FLAT, "step");
        step.setMinWidth(0);
        step.setMaxWidth(Double.MAX_VALUE);
        step.setTooltip(Widgets.tooltip(help));
        step.setAccessibleHelp(help);
        return step;
    }
}
