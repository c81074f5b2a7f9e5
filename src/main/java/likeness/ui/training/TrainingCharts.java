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
import likeness.learn.Settings;
import likeness.ui.state.RunControl;
import likeness.ui.state.Runs;
import likeness.ui.state.Workspace;

/** The Training page's figures, from the run under way or else the current one, with the ticked runs overlaid. */
final class TrainingCharts {
    private final Workspace workspace;
    private final BooleanProperty logScale = new SimpleBooleanProperty();

    TrainingCharts(Workspace workspace) {
        this.workspace = workspace;
    }

    BooleanProperty logScale() {
        return logScale;
    }

    /** Calls the listener now, and whenever a figure may have changed. */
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
        return curves().map(curves -> TrainingFigures.loss(curves, logScale.get()));
    }

    Optional<Figure> diversity() {
        return curves().flatMap(TrainingFigures::diversity);
    }

    Optional<Figure> heldBackLoss() {
        return curves().flatMap(TrainingFigures::heldBackLoss);
    }

    /** The first decides which others can be drawn with it. */
    private Optional<List<RunCurve>> curves() {
        List<RunCurve> curves = new ArrayList<>();
        RunControl.Progress live = workspace.control().progress().get();
        if (live != null) {
            curves.add(curve("Run " + live.number(), live.settings(), live.dataHash(), live.course()));
        }
        Run current = workspace.runs().current().get();
        workspace.runs().all().stream()
                .filter(run -> workspace.runs().ticked().contains(run.number()))
                .filter(run -> !run.course().history().isEmpty())
                .sorted(Comparator.comparing(run -> current == null || run.number() != current.number()))
                .forEach(run -> curves.add(curve(
                        run.name(),
                        run.settings().orElseThrow(),
                        run.model().provenance().orElseThrow().dataHash(),
                        run.course())));
        if (curves.isEmpty()) {
            return Optional.empty();
        }
        List<Settings> drawn = curves.stream()
                .filter(curves.get(0)::isComparableTo)
                .map(RunCurve::settings)
                .toList();
        return Optional.of(curves.stream()
                .map(curve -> curve.withDetail(RunNames.among(drawn, curve.settings())))
                .toList());
    }

    private static RunCurve curve(String name, Settings settings, String dataHash, Course course) {
        return new RunCurve(name, "", settings, dataHash, course.lossFloor(), course.history());
    }

    Optional<Figure> weights() {
        return Optional.ofNullable(workspace.control().progress().get())
                .map(RunControl.Progress::importance)
                .or(() -> Optional.ofNullable(workspace.runs().current().get())
                        .map(run -> run.model().scorer().importance()))
                .map(TrainingFigures::weights);
    }
}
