package likeness.ui.sidebar;

import java.util.Locale;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.engine.Slot;
import likeness.ui.page.Widgets;
import likeness.ui.project.Commands;
import likeness.ui.state.Workspace;

/** The left of the window, in the order of the work: data, settings, Run, and then the threshold. */
public final class Sidebar {
    private final Workspace workspace;

    private final Commands commands;

    public Sidebar(Workspace workspace, Commands commands) {
        this.workspace = workspace;
        this.commands = commands;
    }

    public Node view() {
        BooleanExpression hasTruth = workspace.data().hasTruth();
        VBox sets = new VBox(
                new SetCard(Slot.TRAINING, workspace, commands).view(),
                Widgets.shownWhen(
                        hasTruth.or(workspace.data().test().isNotNull()),
                        new SetCard(Slot.TEST, workspace, commands).view()));
        VBox scrolled = new VBox(
                Widgets.shownWhen(hasTruth, new SettingsForm(workspace).view()),
                Widgets.shownWhen(
                        workspace.data().training().isNotNull().and(hasTruth.not()),
                        Unlabelled.view(workspace, commands)));
        ScrollPane scroll = new ScrollPane(scrolled);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        return Widgets.styled(
                new VBox(
                        Widgets.styled(sets, "sets"),
                        scroll,
                        new ThresholdControl(workspace.results()).view(),
                        Widgets.shownWhen(hasTruth, new RunButtons(workspace.control()).view())),
                "sidebar");
    }

    static HBox heading(String title, Node... tools) {
        HBox heading = Widgets.row(Widgets.label(title.toUpperCase(Locale.ROOT), "caption"), Widgets.spacer());
        heading.getChildren().addAll(tools);
        return Widgets.styled(heading, "section-heading");
    }
}
