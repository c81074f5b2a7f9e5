package likeness.ui;

import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Shell;
import likeness.ui.sidebar.Sidebar;
import likeness.ui.state.Workspace;

/** The window: the sidebar, the pages and the status line around one {@link Workspace}. */
public final class Workbench {
    private final Workspace workspace = new Workspace(Platform::runLater);
    private final PageTabs tabs = new PageTabs();
    private final Shell shell;

    /** Fills the stage, without showing it. */
    public Workbench(Stage stage, Dialogs dialogs, Path home) {
        Theme theme = new Theme(false);
        shell = new Shell(workspace, dialogs, tabs::show, theme.dark());
        Pages.all(shell).forEach(tabs::add);
        BorderPane centre = new BorderPane(tabs.view());
        centre.setTop(new NoticeBanner(workspace.notices()).view());
        BorderPane root = new BorderPane(centre);
        root.setLeft(new Sidebar(workspace).view());
        root.setBottom(new StatusLine(workspace).view());
        stage.setScene(new Scene(root, 1280, 690));
        theme.dress(stage.getScene());
    }

    public Shell shell() {
        return shell;
    }
}
