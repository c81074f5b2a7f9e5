package likeness.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.engine.Engine;
import likeness.engine.Slot;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Origin;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.project.SetFiles;
import likeness.ui.database.OpenTableDialog;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Shell;
import likeness.ui.state.Job;
import likeness.ui.state.Workspace;

/** What the menus and the sidebar ask of the user before they act: mostly which file. */
public final class Commands {
    private static final ExtensionFilter MODELS = new ExtensionFilter("Likeness model", "*.json");

    private final Shell shell;
    private final Workspace workspace;
    private final Session session;

    public Commands(Shell shell, Session session) {
        this.shell = shell;
        this.workspace = shell.workspace();
        this.session = session;
    }

    public void chooseData(Slot slot) {
        String title = slot == Slot.TRAINING
                ? "Open one file to deduplicate, or several to link"
                : "Open profiles to test or match";
        open(slot, shell.dialogs().openFiles(title, Dialogs.TABLES, Dialogs.ANY));
    }

    /** Opens whatever the files are. A lone file that looks like truth is that of the set in the slot. */
    public void open(Slot slot, List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        boolean isFilled = workspace.data().in(slot).get() != null;
        if (files.size() == 1 && DatabaseAddress.isSqlite(files.get(0))) {
            chooseTable(slot).choose(files.get(0));
        } else if (isFilled && files.size() == 1 && SetFiles.looksLikeTruth(files.get(0))) {
            setTruth(slot, files.get(0));
        } else if (slot == Slot.TRAINING
                || workspace.data().training().get() == null
                || files.stream().anyMatch(file -> FileKind.isProject(file) || FileKind.isModel(file))) {
            session.open(files);
        } else {
            workspace.loader().open(slot, files);
        }
    }

    public void chooseMoreFiles(Slot slot) {
        List<Path> files = shell.dialogs().openFiles("Add files to link", Dialogs.TABLES, Dialogs.ANY);
        if (files.size() == 1 && DatabaseAddress.isSqlite(files.get(0))) {
            chooseMoreTables(slot).choose(files.get(0));
        } else if (!files.isEmpty()) {
            workspace.job().beforeNewData(() -> workspace.loader().addFiles(slot, files));
        }
    }

    public OpenTableDialog chooseTable(Slot slot) {
        return new OpenTableDialog(workspace, shell.dialogs(), source -> {
            if (slot == Slot.TRAINING || workspace.data().training().get() == null) {
                session.open(source);
            } else {
                workspace.loader().open(slot, SetFiles.of(source));
            }
        });
    }

    public OpenTableDialog chooseMoreTables(Slot slot) {
        return new OpenTableDialog(
                workspace,
                shell.dialogs(),
                source -> workspace.job().beforeNewData(() -> workspace.loader().add(slot, SetFiles.of(source))));
    }

    public void chooseParts() {
        shell.dialogs()
                .chooseFolder("Open a folder of Parquet files as one table")
                .ifPresent(folder -> session.open(List.of(folder)));
    }

    public void chooseTruth(Slot slot) {
        shell.dialogs()
                .openFile("Open the truth: entities, labelled pairs or matches", Dialogs.TABLES, Dialogs.ANY)
                .ifPresent(file -> setTruth(slot, file));
    }

    /** Shows the clusters learned from the shown data alone. A model that answers have taught is not started afresh. */
    public void findDuplicates() {
        workspace
                .runs()
                .learnedFromShown()
                .ifPresentOrElse(
                        run -> {
                            workspace.runs().select(run);
                            workspace.page().set("Clusters");
                        },
                        () -> showClustersAfter(workspace.runs().learnFromData()));
    }

    public void chooseModel() {
        shell.dialogs()
                .openFile("Apply a saved model", MODELS, Dialogs.ANY)
                .ifPresent(file -> showClustersAfter(workspace.runs().apply(file)));
    }

    /** Saves the current model with the threshold and the rules as they stand. */
    public void saveModel() {
        Model model = Objects.requireNonNull(workspace.results().model().get())
                .withThreshold(workspace.results().threshold().get())
                .withRules(workspace.job().rules());
        shell.dialogs()
                .saveFile("Save the model", "model.json", MODELS)
                .ifPresent(file -> workspace.save(file, work -> Engine.saveModel(file, model)));
    }

    public void chooseProject() {
        shell.dialogs()
                .openFile("Open a project", Saving.PROJECTS, Dialogs.ANY)
                .ifPresent(file -> session.open(List.of(file)));
    }

    private void setTruth(Slot slot, Path file) {
        workspace
                .loader()
                .setTruth(slot, Optional.of(Origin.of(file.toAbsolutePath().normalize())));
    }

    private void showClustersAfter(Job job) {
        Run before = workspace.runs().current().get();
        job.whenEnded(() -> {
            if (!job.isAbandoned()
                    && !Objects.equals(before, workspace.runs().current().get())) {
                shell.showPage().accept("Clusters");
            }
        });
    }
}
