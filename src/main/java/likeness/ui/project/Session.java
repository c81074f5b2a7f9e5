package likeness.ui.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.util.Subscription;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSource;
import likeness.learn.Settings;
import likeness.project.DataPlan;
import likeness.project.MatchJob;
import likeness.project.Project;
import likeness.project.ProjectFile;
import likeness.project.RecoveryFolder;
import likeness.project.SetFiles;
import likeness.ui.database.ConnectDialog;
import likeness.ui.database.OpenTableDialog;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Page;
import likeness.ui.state.Lane;
import likeness.ui.state.Notices;
import likeness.ui.state.Workspace;

/** The project in the window. Opening data or a sample starts a new one. */
public final class Session {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Preferences preferences;
    private final Snapshots snapshots;
    private final RecoveryFolder recovery;
    private final Saving saving;
    private final Lane reading;

    /** The home folder holds the preferences and the recovery copies. */
    public Session(Workspace workspace, Dialogs dialogs, List<Page> pages, Preferences preferences, Path home) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.preferences = preferences;
        this.snapshots = new Snapshots(workspace, pages);
        this.recovery = new RecoveryFolder(home.resolve("recovery"));
        this.saving = new Saving(workspace, dialogs, snapshots, recovery, preferences);
        this.reading = workspace.jobs().lane();
    }

    public Saving saving() {
        return saving;
    }

    /** Opens what the command line names; given nothing, what a crash left behind, or else the paper's experiment. */
    public void begin(List<Path> files) {
        Optional<Path> orphan = recovery.orphan();
        if (!files.isEmpty()) {
            open(files);
        } else if (orphan.isPresent()) {
            recover(orphan.get());
        } else {
            open(Starter.PAPER);
        }
        new FirstOpening(orphan, files.isEmpty()).watch();
    }

    public void open(Starter sample) {
        saving.whenFreeToLeave(() -> start(sample.plan(), sample.settings(), sample.page(), () -> {}));
    }

    /** Opens a project; or data, with its truth and a model to apply if they are among the files; or a model alone. */
    public void open(List<Path> files) {
        List<Path> models = files.stream().filter(FileKind::isModel).toList();
        List<Path> others =
                files.stream().filter(file -> !models.contains(file)).toList();
        Runnable applyModel = () -> models.stream().findFirst().ifPresent(workspace.runs()::apply);
        if (files.size() > 1 && files.stream().anyMatch(FileKind::isProject)) {
            workspace.notices().warn("A project opens on its own. Choose it alone, or only the data.");
        } else if (others.isEmpty() && workspace.data().shown().get() == null) {
            workspace.notices().warn("A model needs data to match. Open the data first, or both together.");
        } else if (others.isEmpty()) {
            applyModel.run();
        } else if (others.size() == 1 && DatabaseAddress.isSqlite(others.get(0))) {
            new OpenTableDialog(workspace, dialogs, this::open).choose(others.get(0));
        } else if (FileKind.isProject(others.get(0))) {
            saving.whenFreeToLeave(
                    () -> openProject(others.get(0).toAbsolutePath().normalize()));
        } else {
            saving.whenFreeToLeave(() -> start(DataPlan.of(SetFiles.of(others)), Settings.defaults(), "Data", () -> {
                preferences.remember(others);
                applyModel.run();
            }));
        }
    }

    public void open(DatabaseSource table) {
        saving.whenFreeToLeave(() -> start(DataPlan.of(SetFiles.of(table)), Settings.defaults(), "Data", () -> {}));
    }

    /** Ends the session once any unsaved work is saved or given up. */
    public void close(Runnable then) {
        saving.whenFreeToLeave(() -> {
            workspace.jobs().cancelAll();
            recovery.close();
            then.run();
        });
    }

    private void start(DataPlan plan, Settings settings, String page, Runnable then) {
        Project.View view = new Project.View(page, false, 0, List.of(), 0.5);
        reading.abandon();
        load(
                new Project(plan, Map.of(), settings, List.of(), MatchJob.PLAIN, view, Map.of(), Optional.empty()),
                whole -> {
                    saving.opened(null, false);
                    then.run();
                });
    }

    private void openProject(Path file) {
        read(
                file,
                project -> reopen(project, false, (whole, relocated) -> {
                    saving.opened(whole ? file : null, false);
                    preferences.remember(List.of(file));
                    if (relocated) {
                        workspace.markChanged();
                    }
                }));
    }

    private void recover(Path copy) {
        read(
                copy,
                project -> reopen(project, false, (whole, relocated) -> {
                    recovery.takeOver(copy);
                    saving.opened(project.original().orElse(null), true);
                    workspace.notices().inform("Likeness did not close properly last time. Your unsaved work is back.");
                }));
    }

    private void read(Path file, Consumer<Project> then) {
        reading.run("Opening the project", work -> ProjectFile.read(file, work), then);
    }

    private interface Reopened {
        void accept(boolean whole, boolean relocated);
    }

    private void reopen(Project project, boolean relocated, Reopened then) {
        List<Path> missing = project.missing();
        if (!missing.isEmpty()) {
            Path lost = missing.get(0);
            Runnable locate = () -> dialogs.openFile("Where is " + lost.getFileName() + "?")
                    .ifPresent(found -> saving.whenFreeToLeave(() -> reopen(project.located(lost, found), true, then)));
            workspace
                    .notices()
                    .warn(
                            "The project cannot open without its data. Missing: "
                                    + missing.stream().map(Path::toString).collect(Collectors.joining(", ")) + ".",
                            new Notices.Offer("Locate…", locate));
            return;
        }
        ConnectDialog.allow(project, workspace, dialogs, allowed -> loadAgain(allowed, relocated, then));
    }

    private void loadAgain(Project project, boolean relocated, Reopened then) {
        load(project, whole -> {
            then.accept(whole, relocated);
            List<String> changed = project.changed(workspace.loader().digests()).stream()
                    .map(Origin::name)
                    .toList();
            if (!changed.isEmpty()) {
                workspace.runs().catchUpWithData();
                workspace
                        .notices()
                        .warn(
                                "Changed since the project was saved: " + String.join(", ", changed)
                                        + ". Scores and clusters are of the data as it is now; trained runs learned from the old.",
                                new Notices.Offer(
                                        "See the changes",
                                        () -> workspace.page().set("Changes")));
            }
        });
    }

    private void load(Project project, Consumer<Boolean> then) {
        Runnable clear = () -> {
            workspace.notices().dismissAllButOffers();
            workspace.runs().replaceAll(List.of(), Set.of(), 0);
        };
        workspace.loader().open(project.data(), clear, () -> then.accept(snapshots.restore(project)));
    }

    /** Waits for the first opening to end. The window is not left empty, nor is unsaved work passed over. */
    private final class FirstOpening {
        private final Optional<Path> orphan;
        private final boolean wasTried;
        private Subscription watching = Subscription.EMPTY;

        FirstOpening(Optional<Path> orphan, boolean wasTried) {
            this.orphan = orphan;
            this.wasTried = wasTried;
        }

        void watch() {
            Consumer<Boolean> later = workspace.jobs().coalesced(unused -> check());
            watching = workspace.jobs().running().subscribe(() -> later.accept(true));
            later.accept(true);
        }

        private void check() {
            if (reading.busy().get() || workspace.loader().busy().get() || watching.equals(Subscription.EMPTY)) {
                return;
            }
            watching.unsubscribe();
            watching = Subscription.EMPTY;
            orphan.filter(Files::exists)
                    .ifPresent(copy -> workspace
                            .notices()
                            .warn(
                                    "Unsaved work was left when Likeness did not close properly"
                                            + (wasTried ? ", and it is not open." : "."),
                                    new Notices.Offer("Recover it", () -> saving.whenFreeToLeave(() -> recover(copy))),
                                    new Notices.Offer("Discard it", () -> RecoveryFolder.discard(copy))));
            if (workspace.data().training().get() == null
                    && workspace.loader().refused().get() == null) {
                List<Notices.Notice> reasons = List.copyOf(workspace.notices().open());
                start(
                        Starter.PAPER.plan(),
                        Starter.PAPER.settings(),
                        Starter.PAPER.page(),
                        () -> workspace.notices().open().setAll(reasons));
            }
        }
    }
}
