package likeness.ui.training;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import likeness.chart.Figure;
import likeness.chart.figures.RunCurve;
import likeness.chart.figures.TrainingFigures;
import likeness.lab.run.Course;
import likeness.lab.run.Run;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.state.RunControl;
import likeness.ui.state.Runs;
import likeness.ui.state.Workspace;

/** The Training page's two figures, from the run under way or else the current one, with the ticked runs overlaid. */
final class TrainingCharts {
    private record Line(String name, Settings settings, Course course) {}

    private final Workspace workspace;
    private final BooleanProperty logScale = new SimpleBooleanProperty();

    TrainingCharts(Workspace workspace) {
        this.workspace = workspace;
    }

    BooleanProperty logScale() {
        return logScale;
    }

    /** Calls the listener now, and whenever either figure may have changed. */
    void watch(Runnable listener) {
        Runs runs = workspace.runs();
        Stream.of(
                        logScale,
                        runs.all(),
                        runs.ticked(),
                        runs.current(),
                        workspace.control().state(),
                        workspace.control().progress())
                .forEach(source -> source.subscribe(listener));
        listener.run();
    }

    Optional<Figure> loss() {
        List<Line> lines = new ArrayList<>();
        RunControl.Progress live = workspace.control().progress().get();
        if (live != null) {
            lines.add(new Line("Run " + live.number(), live.settings(), live.course()));
        }
        Run current = workspace.runs().current().get();
        workspace.runs().all().stream()
                .filter(run -> workspace.runs().ticked().contains(run.number()))
                .filter(run -> !run.course().history().isEmpty())
                .sorted(Comparator.comparing(run -> current == null || run.number() != current.number()))
                .forEach(run -> lines.add(new Line(run.name(), run.settings().orElseThrow(), run.course())));
        List<Settings> all = lines.stream().map(Line::settings).toList();
        List<RunCurve> curves = lines.stream()
                .map(line -> new RunCurve(
                        line.name() + ": " + RunNames.among(all, line.settings()),
                        line.settings().choice(Setting.SELECTION, SelectionMethod.class),
                        line.course().goal(),
                        line.course().lossFloor(),
                        line.course().history()))
                .toList();
        return curves.isEmpty() ? Optional.empty() : Optional.of(TrainingFigures.loss(curves, logScale.get()));
    }

    Optional<Figure> weights() {
        return Optional.ofNullable(workspace.control().progress().get())
                .map(RunControl.Progress::importance)
                .or(() -> Optional.ofNullable(workspace.runs().current().get())
                        .map(run -> run.model().scorer().importance()))
                .map(TrainingFigures::weights);
    }
}
