package likeness.ui.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputDialog;
import likeness.chart.sweep.SweepFigures;
import likeness.lab.sweep.SweepTables;
import likeness.lab.tune.TuningReport;
import likeness.text.Wording;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import likeness.work.InputException;
import org.kordamp.ikonli.feather.Feather;

/** Which of the project's sweeps and races is shown, whether it is stale, and what can be done with it. */
final class ShelfBar {
    private static final double NAME_WIDTH = 250;
    private static final int MOST_LISTED = 12;

    private final SweepModel model;
    private final Shelf shelf;
    private final Shell shell;

    ShelfBar(SweepModel model, Shell shell) {
        this.model = model;
        this.shelf = model.shelf();
        this.shell = shell;
    }

    Node view() {
        Button rename = Widgets.iconButton("Rename", Feather.EDIT_2, () -> shown().ifPresent(this::rename));
        rename.setId("sweep-rename");
        Button remove =
                Widgets.iconButton("Remove from the project", Feather.TRASH_2, () -> shown().ifPresent(this::remove));
        remove.setId("sweep-delete");
        Node kept = Widgets.shownWhen(model.running().not(), Widgets.row(chooser(), rename, remove));
        Button export = Widgets.button("Export runs…", Feather.DOWNLOAD, this::export);
        export.setId("sweep-export");
        export.setTooltip(
                Widgets.tooltip("Saves every run, the tests, the verdict, the setup and the charts in a folder."));
        return Widgets.row(
                kept,
                Widgets.shownWhen(model.running(), Widgets.label("Running…", "heading")),
                staleness(),
                Widgets.spacer(),
                export);
    }

    private Node chooser() {
        ComboBox<String> names = Choosers.of("Sweeps in this project", List.of(), Function.identity());
        names.setId("sweep-shelf");
        names.setPrefWidth(NAME_WIDTH);
        names.setVisibleRowCount(MOST_LISTED);
        Runnable follow = () -> Choosers.show(
                names,
                shelf.all().stream().map(Kept::name).toList(),
                shown().map(Kept::name).orElse(""));
        shelf.all().subscribe(follow);
        shelf.shown().subscribe(unused -> follow.run());
        Choosers.onChoice(
                names,
                name -> shelf.all().stream()
                        .filter(kept -> kept.name().equals(name))
                        .forEach(shelf.shown()::set));
        return names;
    }

    private Node staleness() {
        Label stale = Widgets.label("", "stale");
        stale.setId("sweep-stale");
        stale.setMinWidth(0);
        stale.setTooltip(Widgets.tooltip(""));
        stale.getTooltip().textProperty().bind(stale.textProperty());
        Workspace workspace = shell.workspace();
        Stream.of(
                        model.findings(),
                        model.race(),
                        model.draft(),
                        workspace.settings(),
                        workspace.data().training(),
                        workspace.data().test())
                .forEach(source -> source.subscribe(unused -> stale.setText(model.staleness())));
        return stale;
    }

    private void rename(Kept kept) {
        TextInputDialog dialog = new TextInputDialog(kept.name());
        dialog.setTitle("Rename");
        dialog.setHeaderText(null);
        dialog.setGraphic(null);
        dialog.setContentText("Name");
        dialog.getEditor().setId("sweep-name");
        dialog.getEditor().setPrefColumnCount(24);
        shell.dialogs().adopt(dialog);
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult()).ifPresent(name -> {
            try {
                shelf.rename(kept, name);
                shell.workspace().markChanged();
            } catch (InputException e) {
                shell.workspace().notices().fail(e);
            }
        }));
        dialog.show();
    }

    private void remove(Kept kept) {
        if (shell.dialogs()
                .ask("Remove " + Wording.quote(kept.name()) + "?", "Its runs leave the project.", "Remove")
                .isPresent()) {
            shelf.remove(kept);
            shell.workspace().markChanged();
        }
    }

    private void export() {
        Optional.ofNullable(model.race().get())
                .map(TuningReport::new)
                .ifPresent(report -> shell.figures().saveInFolder("the race", TuningReport.FILES, report::write));
        Optional.ofNullable(model.findings().get())
                .map(Findings::report)
                .ifPresent(report -> shell.workspace()
                        .jobs()
                        .run(
                                "Drawing the charts",
                                work -> SweepFigures.all(report),
                                figures -> shell.figures()
                                        .saveAll(
                                                "the sweep",
                                                figures,
                                                SweepTables.files(
                                                        report.plan(),
                                                        report.tasks().size()),
                                                (folder, work) -> SweepTables.write(report, folder, work))));
    }

    private Optional<Kept> shown() {
        return Optional.ofNullable(shelf.shown().get());
    }
}
