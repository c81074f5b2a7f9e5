package likeness.ui.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import likeness.ga.Goal;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.SweepReport;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.work.InputException;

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
        headline.textProperty().bind(model.findings().map(VerdictBar::headline));
        return new VBox(
                6,
                Widgets.row(Widgets.label("Compare by"), measure(), level(), task(), Widgets.spacer(), viewSwitch),
                headline);
    }

    private Node task() {
        ComboBox<String> task = Choosers.of("Task", List.of(), Function.identity());
        task.setId("sweep-task");
        task.setPrefWidth(150);
        task.setVisibleRowCount(12);
        model.findings()
                .subscribe(found -> Optional.ofNullable(found).ifPresent(now -> {
                    List<String> names = Stream.concat(
                                    Stream.of(Findings.Focus.ALL_TASKS),
                                    now.report().tasks().stream()
                                            .map(each -> each.result().name()))
                            .toList();
                    Choosers.show(
                            task,
                            names,
                            names.contains(model.task().get()) ? model.task().get() : names.get(0));
                }));
        Choosers.onChoice(task, model.task()::set);
        return Widgets.shownWhen(
                model.findings().map(found -> found.report().hasSeveralTasks()).orElse(false), task);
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

    private static String headline(Findings findings) {
        SweepReport report = findings.report();
        String partial = report.finished() < report.planned()
                ? "After " + Formats.count(report.finished()) + " of " + Formats.count(report.planned(), "run") + ": "
                : "";
        return partial + findings.verdict().headline();
    }
}
