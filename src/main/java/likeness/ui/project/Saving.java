package likeness.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.file.Origin;
import likeness.project.Project;
import likeness.project.ProjectFile;
import likeness.project.RecoveryFolder;
import likeness.ui.page.Dialogs;
import likeness.ui.state.Job;
import likeness.ui.state.Refresh;
import likeness.ui.state.Workspace;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Knows whether there is unsaved work, keeps a recovery copy of it, and saves it. */
public final class Saving {
    public static final ExtensionFilter PROJECTS = new ExtensionFilter("Likeness project", "*" + ProjectFile.EXTENSION);
    static final String SAVE = "Save";
    static final String DISCARD = "Don't save";

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Snapshots snapshots;
    private final RecoveryFolder recovery;
    private final Preferences preferences;
    private final Consumer<Boolean> updateCopy;
    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private final BooleanProperty unsaved = new SimpleBooleanProperty();
    private long edits;
    private long openings;
    private boolean hasCopy;
    private boolean copyFailed;
    private boolean writing;

    Saving(
            Workspace workspace,
            Dialogs dialogs,
            Snapshots snapshots,
            RecoveryFolder recovery,
            Preferences preferences) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.snapshots = snapshots;
        this.recovery = recovery;
        this.preferences = preferences;
        Refresh copy = new Refresh(this::startCopy);
        // Put off until the change that asks for it is complete.
        this.updateCopy = workspace.jobs().coalesced(unused -> copy.request());
        workspace.changes().subscribe((before, now) -> edited());
        // Mere browsing does not count as unsaved work until there is a project file.
        workspace.settings().subscribe((before, now) -> adjusted());
        workspace.results().threshold().subscribe((before, now) -> adjusted());
    }

    public ReadOnlyObjectProperty<@Nullable Path> file() {
        return file;
    }

    public ReadOnlyBooleanProperty unsaved() {
        return unsaved;
    }

    public void save() {
        save(() -> {});
    }

    public void saveAs() {
        chooseFile().ifPresent(chosen -> write(chosen, () -> {}));
    }

    /** Goes on, once any unsaved work is saved or given up. */
    void whenFreeToLeave(Runnable then) {
        if (!unsaved.get()) {
            then.run();
            return;
        }
        dialogs.ask("Save this project first?", "Its runs, answers and corrections are lost otherwise.", SAVE, DISCARD)
                .ifPresent(answer -> {
                    if (answer.equals(SAVE)) {
                        save(then);
                    } else {
                        then.run();
                    }
                });
    }

    /** Says that the window now holds another project. A recovered one comes with its copy. */
    void opened(@Nullable Path from, boolean recovered) {
        openings++;
        file.set(from);
        unsaved.set(recovered);
        hasCopy |= recovered;
        updateCopy.accept(true);
    }

    private void save(Runnable then) {
        Optional.ofNullable(file.get()).or(this::chooseFile).ifPresent(chosen -> write(chosen, then));
    }

    private Optional<Path> chooseFile() {
        Path current = file.get();
        String name = current != null
                ? Origin.of(current).name()
                : workspace
                                .loader()
                                .plan()
                                .orElseThrow()
                                .origins()
                                .get(0)
                                .name()
                                .replaceFirst("\\.[^.]*$", "")
                        + ProjectFile.EXTENSION;
        return dialogs.saveFileOfType("Save the project", name, PROJECTS);
    }

    private void write(Path target, Runnable then) {
        if (writing) {
            workspace.notices().tell("The project is still being saved.");
            return;
        }
        Project project = snapshots.take(Optional.empty()).orElseThrow();
        long editsThen = edits;
        long openingsThen = openings;
        writing = true;
        workspace
                .jobs()
                .perform("Saving the project", work -> ProjectFile.write(target, project), () -> {
                    preferences.remember(List.of(target));
                    workspace.notices().tell("Saved " + target + ".");
                    if (openings == openingsThen) {
                        workspace.job().saved();
                        file.set(target);
                        unsaved.set(edits != editsThen);
                        updateCopy.accept(true);
                        then.run();
                    }
                })
                .whenEnded(() -> writing = false);
    }

    private void adjusted() {
        if (file.get() != null || unsaved.get()) {
            edited();
        }
    }

    private void edited() {
        edits++;
        unsaved.set(workspace.loader().plan().isPresent());
        updateCopy.accept(true);
    }

    private Optional<Job> startCopy() {
        Optional<Project> project = unsaved.get() ? snapshots.take(Optional.ofNullable(file.get())) : Optional.empty();
        if (project.isEmpty() && !hasCopy) {
            return Optional.empty();
        }
        hasCopy = project.isPresent();
        Function<Work, Optional<String>> update = work -> {
            try {
                project.ifPresentOrElse(recovery::keep, recovery::clear);
                return Optional.empty();
            } catch (InputException e) {
                return Optional.ofNullable(e.getMessage());
            }
        };
        return Optional.of(workspace.jobs().runUnseen(update, failure -> {
            if (failure.isPresent() && !copyFailed) {
                workspace.notices().warn("There is no recovery copy of your work, so save it often. " + failure.get());
            }
            copyFailed = failure.isPresent();
        }));
    }
}
