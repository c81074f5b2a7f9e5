package likeness.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.file.Origin;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Drops;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.TableExports;
import likeness.ui.page.Widgets;
import likeness.ui.project.Commands;
import likeness.ui.project.Preferences;
import likeness.ui.project.Session;
import likeness.ui.sidebar.Sidebar;
import likeness.ui.state.Workspace;

/** The window: the menus, the sidebar, the pages and the status line around one {@link Workspace}. */
public final class Workbench {
    private final Workspace workspace = new Workspace(Platform::runLater);

    private final Shell shell;
    private final Session session;
    private final Preferences preferences;

    /**
     * Fills the stage, without showing it, and starts to open the files.
     *
     * @param home the folder for preferences and recovery copies
     */
    public Workbench(Stage stage, Dialogs dialogs, Path home, List<Path> files) {
        preferences = new Preferences(home, workspace.notices());
        shell = new Shell(workspace, dialogs, workspace.page()::set, preferences.dark());
        Pages pages = Pages.of(shell);
        if (!files.isEmpty()) {
            workspace.page().set("Data");
        }
        session = new Session(workspace, dialogs, pages.all(), preferences, home);
        session.begin(files);
        // Before any control exists, or JavaFX would first load a theme of its own.
        BorderPane root = new BorderPane();
        stage.setScene(new Scene(root, 1280, 690));
        Theme.dress(stage.getScene(), preferences.dark());
        Commands commands = new Commands(shell, session);

        workspace.loader().refused().subscribe((before, refused) -> {
            if (refused != null) {
                workspace.page().set("Data");
            }
        });

        FilledWindow filled = new FilledWindow(new PageTabs(pages.all(), workspace).view());
        workspace.page().subscribe((before, now) -> filled.giveBack());
        PaneMenus panes = new PaneMenus(filled, new TableExports(shell));
        BorderPane centre = Widgets.styled(new BorderPane(filled.view()), "centre");
        NoticeBanner banner = new NoticeBanner(workspace.notices());
        centre.setTop(banner.view());
        Drops.accept(centre, dropped -> commands.open(Slot.TRAINING, dropped));
        root.setCenter(centre);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && filled.isFilled().get()) {
                filled.giveBack();
                event.consume();
            }
        });
        root.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                banner.dismiss();
            }
        });
        root.setTop(
                new Menus(shell, session, commands, preferences, pages, panes).view(() -> session.close(stage::close)));
        BorderPane side = new BorderPane();
        side.centerProperty()
                .bind(workspace
                        .page()
                        .flatMap(title -> pages.all().stream()
                                .filter(page -> page.title().equals(title))
                                .findAny()
                                .map(Page::ownSidebar)
                                .orElse(null))
                        .orElse(new Sidebar(workspace, commands).view()));
        root.setLeft(Widgets.shownWhen(filled.isFilled().not(), side));
        root.setBottom(new StatusLine(workspace).view());

        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        this::title,
                        session.saving().file(),
                        session.saving().unsaved(),
                        workspace.data().training()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            session.close(stage::close);
        });
        EastAsianFont.follow(stage.getScene(), workspace);
    }

    public Shell shell() {
        return shell;
    }

    public Session session() {
        return session;
    }

    Preferences preferences() {
        return preferences;
    }

    private String title() {
        Optional<String> name = Optional.ofNullable(session.saving().file().get())
                .map(file -> Origin.of(file).name())
                .or(() -> Optional.ofNullable(workspace.data().training().get()).map(ProfileSet::name));
        return (session.saving().unsaved().get() ? "• " : "")
                + name.map(text -> text + " – ").orElse("") + "Likeness";
    }
}
