package likeness.ui.sidebar;

import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;

/** The left of the window, in the order of the work: data, settings, Run, and then the threshold. */
public final class Sidebar {
    private final Workspace workspace;

    public Sidebar(Workspace workspace) {
        this.workspace = workspace;
    }

    public Node view() {
        ObservableValue<Boolean> hasTruth = workspace
                .data()
                .training()
                .map(data -> data.truth().isPresent())
                .orElse(false);
        VBox scrolled = new VBox(Widgets.shownWhen(hasTruth, new SettingsForm(workspace).view()));
        ScrollPane scroll = new ScrollPane(scrolled);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        return Widgets.styled(
                new VBox(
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
