package likeness.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import likeness.io.project.DataPlan;
import likeness.io.project.SetFiles;
import likeness.training.Settings;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.state.Workspace;

/** The project in the window. Opening data or a sample starts a new one. */
public final class Session {
    private final Shell shell;
    private final Workspace workspace;
    private final List<Page> pages;
    private final Preferences preferences;

    public Session(Shell shell, List<Page> pages, Preferences preferences) {
        this.shell = shell;
        this.workspace = shell.workspace();
        this.pages = pages;
        this.preferences = preferences;
    }

    /** Opens what the command line names or, given nothing, the paper's experiment. */
    public void begin(List<Path> files) {
        if (files.isEmpty()) {
            open(Starter.PAPER);
        } else {
            open(files);
        }
    }

    public void open(Starter sample) {
        start(
                sample.plan(),
                sample.settings(),
                () -> shell.showPage().accept(sample == Starter.CUSTOMERS ? "Data" : "Training"));
    }

    public void open(List<Path> files) {
        start(DataPlan.of(SetFiles.of(files)), Settings.defaults(), () -> {
            preferences.remember(files);
            shell.showPage().accept("Data");
        });
    }

    private void start(DataPlan plan, Settings settings, Runnable then) {
        workspace.loader().open(plan, () -> workspace.runs().replaceAll(List.of(), Set.of(), 0), () -> {
            workspace.settings().set(settings);
            then.run();
        });
    }
}
