package likeness.ui.sweep;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import likeness.chart.Print;
import likeness.chart.sweep.SweepFigures;
import likeness.ga.Goal;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.SweepResult;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.state.DataSets;
import likeness.work.InputException;
import org.kordamp.ikonli.feather.Feather;

/** What the runs are compared by, and the verdict in one sentence. */
final class VerdictBar {
    private final SweepModel model;
    private final Shell shell;
    private final Label headline = Widgets.styled(Widgets.note(""), "verdict");

    VerdictBar(SweepModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
    }

    /** The switch between charts and table stands among the bar's controls. */
    Node view(Node viewSwitch) {
        headline.setId("sweep-verdict");
        DataSets data = shell.workspace().data();
        Stream.of(model.findings(), data.training(), data.test())
                .forEach(source -> source.subscribe(this::showHeadline));
        showHeadline();
        Button export = Widgets.button("Export runs…", Feather.DOWNLOAD, this::export);
        export.setId("sweep-export");
        export.setTooltip(
                Widgets.tooltip("Saves every run, the curves, the tests, the verdict and the charts in a folder."));
        Node controls =
                Widgets.row(Widgets.label("Compare by"), measure(), level(), Widgets.spacer(), viewSwitch, export);
        return Widgets.styled(new VBox(controls, headline), "panel", "sweep-verdict");
    }

    private Node measure() {
        ComboBox<Measure> measure = Choosers.of(
                "Compare by",
                List.of(Measure.values()),
                each -> each == Measure.LOSS ? "Final loss or strength" : each.title(Goal.LEAST_LOSS));
        measure.setId("sweep-measure");
        model.lens().subscribe(now -> measure.setValue(now.measure()));
        measure.valueProperty()
                .subscribe(
                        (before, chosen) -> model.lens().set(model.lens().get().by(chosen)));
        return measure;
    }

    private Node level() {
        TextField level = new TextField();
        level.setId("sweep-level");
        level.setPrefColumnCount(6);
        level.setAccessibleText("Level");
        level.setTooltip(
                Widgets.tooltip("The loss or strength to reach. Auto lies a little short of the best median."));
        model.lens().subscribe(now -> level.setText(now.level()));
        level.setOnAction(event -> readLevel(level));
        level.focusedProperty().subscribe(() -> readLevel(level));
        return Widgets.shownWhen(
                model.lens().map(now -> now.measure().needsLevel()), Widgets.row(Widgets.label("Level"), level));
    }

    private void readLevel(TextField level) {
        Lens lens = model.lens().get();
        try {
            model.lens().set(lens.atLevel(level.getText()));
        } catch (InputException e) {
            level.setText(lens.level());
            shell.workspace().notices().fail(e);
        }
    }

    private void showHeadline() {
        Findings findings = model.findings().get();
        if (findings != null) {
            SweepResult result = findings.ranking().result();
            String partial = result.finished() < result.plan().runs()
                    ? "After " + Formats.count(result.finished()) + " of "
                            + Formats.count(result.plan().runs(), "run") + ": "
                    : "";
            headline.setText(partial
                    + findings.verdict().headline()
                    + (model.isOutdated() ? " The data has changed since these runs." : ""));
        }
    }

    private void export() {
        Ranking ranking = Objects.requireNonNull(model.findings().get()).ranking();
        shell.figures()
                .saveInFolder(
                        "the sweep",
                        SweepFigures.fileNames(ranking, Print.DEFAULT),
                        (folder, work) -> SweepFigures.saveWithTables(ranking, Print.DEFAULT, folder, work));
    }
}
