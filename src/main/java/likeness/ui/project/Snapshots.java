package likeness.ui.project;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import likeness.engine.Slot;
import likeness.lab.run.Run;
import likeness.project.Project;
import likeness.project.ProjectFile;
import likeness.ui.page.Page;
import likeness.ui.state.Runs;
import likeness.ui.state.Workspace;
import likeness.work.InputException;

/** Takes the window's state as a {@link Project}, and puts one back. */
final class Snapshots {
    private final Workspace workspace;
    private final List<Page> pages;

    Snapshots(Workspace workspace, List<Page> pages) {
        this.workspace = workspace;
        this.pages = pages;
    }

    /** The window's state; empty until data is open. */
    Optional<Project> take(Optional<Path> original) {
        Runs runs = workspace.runs();
        Run current = runs.current().get();
        Map<String, Object> states = new LinkedHashMap<>();
        pages.forEach(page -> page.save().ifPresent(state -> states.put(page.title(), state)));
        Project.View view = new Project.View(
                workspace.page().get(),
                workspace.data().shownSlot() == Slot.TRAINING,
                current == null ? 0 : current.number(),
                List.copyOf(runs.ticked()),
                workspace.results().threshold().get());
        return workspace
                .loader()
                .plan()
                .map(plan -> new Project(
                        plan,
                        workspace.loader().digests(),
                        workspace.settings().get(),
                        List.copyOf(runs.all()),
                        workspace.job().get(),
                        view,
                        states,
                        original));
    }

    /** Puts back all but the data, which must be open. False if a page's state was damaged and left out. */
    boolean restore(Project project) {
        Project.View view = project.view();
        workspace.settings().set(project.settings());
        if (view.showsTraining()) {
            workspace.data().show(workspace.data().training().get());
        }
        workspace.runs().replaceAll(project.runs(), Set.copyOf(view.tickedRuns()), view.currentRun());
        workspace.results().threshold().set(view.threshold());
        workspace.job().replace(project.job());
        boolean whole = true;
        for (Page page : pages) {
            try {
                page.restore(saved(Optional.ofNullable(project.pages().get(page.title()))));
            } catch (RuntimeException e) {
                page.restore(saved(Optional.empty()));
                workspace
                        .notices()
                        .warn("What the project holds for the " + page.title() + " page is damaged"
                                + (e instanceof InputException ? " (" + e.getMessage() + ")" : "")
                                + " and was left out. The project's file stays as it is unless you save over it.");
                whole = false;
            }
        }
        workspace.page().set(view.page());
        return whole;
    }

    private static Page.Saved saved(Optional<Object> state) {
        return new Page.Saved() {
            @Override
            public <T> Optional<T> as(Class<T> type) {
                return state.map(tree -> ProjectFile.pageState(tree, type));
            }
        };
    }
}
