package likeness.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import likeness.lab.run.Run;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.ScriptedDialogs;
import likeness.ui.page.Page;
import likeness.ui.state.Desk;
import likeness.ui.state.Workspace;

/** A session with no window and one page, from its start to a crash or a close. */
final class Sitting {
    /** A page that keeps a line of text in the project. */
    static final class NotePage implements Page {
        record State(String text, boolean isKept) {}

        String text = "";

        @Override
        public String title() {
            return "Notes";
        }

        @Override
        public Node view() {
            return new Region();
        }

        @Override
        public Optional<Object> save() {
            return Optional.of(new State(text, true));
        }

        @Override
        public void restore(Saved saved) {
            text = saved.as(State.class).map(State::text).orElse("");
        }
    }

    final Desk desk = new Desk();
    final Workspace workspace = desk.workspace();
    final ScriptedDialogs dialogs = new ScriptedDialogs();
    final NotePage page = new NotePage();
    final Preferences preferences;
    final Session session;

    Sitting(Path home, List<Path> files) {
        preferences = new Preferences(home, workspace.notices());
        session = new Session(workspace, dialogs, List.of(page), preferences, home);
        act(() -> session.begin(files));
    }

    void act(Runnable action) {
        action.run();
        desk.settle();
    }

    void train(ModelKind kind) {
        workspace.settings().set(Settings.of(kind).with(Setting.GENERATIONS, "3"));
        act(workspace.control()::run);
    }

    void note(String text) {
        page.text = text;
        act(workspace::markChanged);
    }

    Path saveAs(Path file) {
        dialogs.willChoose(file);
        act(session.saving()::saveAs);
        return file;
    }

    /** Presses the button of this name on a notice. */
    void accept(String offer) {
        act(workspace.notices().open().stream()
                .flatMap(notice -> notice.offers().stream())
                .filter(each -> each.name().equals(offer))
                .findFirst()
                .orElseThrow()
                .action());
    }

    /** Whether the session agreed to end. */
    boolean close() {
        boolean[] closed = {false};
        act(() -> session.close(() -> closed[0] = true));
        return closed[0];
    }

    boolean isUnsaved() {
        return session.saving().unsaved().get();
    }

    List<Run> runs() {
        return workspace.runs().all();
    }
}
