package likeness.ui.training;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.view.FigureView;
import likeness.engine.ProfileSet;
import likeness.learn.Setting;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.state.RunControl;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The loss, the diversity and the weights, live, over the list of runs. */
public final class TrainingPage implements Page {
    public static final String TITLE = "Training";

    private final Shell shell;
    private final TrainingCharts charts;

    public TrainingPage(Shell shell) {
        this.shell = shell;
        this.charts = new TrainingCharts(shell.workspace());
    }

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public Node view() {
        FigureView loss = shell.figures().view("");
        loss.setId("loss");
        CheckBox logScale = Widgets.styled(new CheckBox("Log scale"), "quiet");
        logScale.selectedProperty().bindBidirectional(charts.logScale());
        loss.addControls(Widgets.shownWhen(loss.figureProperty().isNotNull(), logScale));
        FigureView diversity = shell.figures().view("");
        diversity.setId("diversity");
        FigureView heldBack = heldBackView();

        FigureView weights = shell.figures().view("How much each label counts shows here.");
        weights.setId("weights");
        Runnable update = () -> {
            loss.setPlaceholder(advice());
            loss.show(charts.loss().orElse(null));
            diversity.show(charts.diversity().orElse(null));
            heldBack.show(charts.heldBackLoss().orElse(null));
            weights.show(charts.weights().orElse(null));
        };
        charts.watch(update);
        GridPane grid = Tables.grid(3, 46, 27, 27);
        grid.add(loss, 0, 0, 1, 2);
        grid.addColumn(1, diversity, heldBack);
        grid.add(weights, 2, 0, 1, 2);
        // A model that was not bred here has no curve, so its weights take the room.
        Runnable arrange = () -> {
            boolean hasCurves = shell.workspace().control().state().get() != RunControl.State.IDLE
                    || shell.workspace().runs().all().stream()
                            .anyMatch(run -> !run.course().history().isEmpty());
            Stream.of(loss, diversity, heldBack).forEach(view -> view.setVisible(hasCurves));
            GridPane.setConstraints(weights, hasCurves ? 2 : 0, 0, hasCurves ? 1 : 3, 2);
        };
        charts.watch(arrange);
        grid.add(new RunList(shell.workspace()).view(), 0, 2, 3, 1);
        ObservableValue<Boolean> isEmpty = Bindings.isEmpty(
                        shell.workspace().runs().all())
                .and(shell.workspace().control().state().isEqualTo(RunControl.State.IDLE));
        BorderPane page = new BorderPane();
        Runnable choose = () -> page.setCenter(isEmpty.getValue() ? invitation() : grid);
        isEmpty.subscribe(empty -> choose.run());
        shell.workspace().data().training().subscribe(choose);
        shell.workspace().loader().busy().subscribe((before, now) -> choose.run());
        Widgets.styled(grid, "page");
        return page;
    }

    private FigureView heldBackView() {
        Workspace workspace = shell.workspace();
        FigureView view = shell.figures().view("To watch for overfitting, hold some entities back from training.");
        view.setId("held-back-loss");
        Button holdBack = Widgets.button(
                "Hold back a third",
                Feather.PLAY,
                () -> {
                    workspace.settings().set(workspace.settings().get().with(Setting.HELD_BACK_SHARE, "0.33"));
                    workspace.control().run();
                },
                Styles.SMALL,
                Styles.FLAT);
        holdBack.setId("hold-back");
        holdBack.disableProperty()
                .bind(workspace
                        .control()
                        .state()
                        .isNotEqualTo(RunControl.State.IDLE)
                        .or(workspace.data().hasTruth().not()));
        view.addControls(Widgets.shownWhen(view.figureProperty().isNull(), holdBack));
        return view;
    }

    /** The first thing that a newcomer sees. */
    private Node invitation() {
        Workspace workspace = shell.workspace();
        ProfileSet data = workspace.data().training().get();
        if (data == null) {
            return workspace.loader().busy().get()
                    ? new Region()
                    : Widgets.emptyState(
                            Feather.FOLDER,
                            "No data is open",
                            "Drop files here, or choose File > Open data or Open a sample.");
        }
        if (data.truth().isEmpty()) {
            return Widgets.emptyState(
                    Feather.TRENDING_DOWN,
                    "No truth to train on",
                    "Press Find duplicates to learn from the data alone, or add truth to train and measure a model.");
        }
        Button run = Widgets.button("Run", Feather.PLAY, workspace.control()::run, Styles.ACCENT);
        VBox invitation = Widgets.emptyState(
                Feather.TRENDING_DOWN,
                "Ready to learn from " + data.name(),
                "The genetic algorithm breeds a model that tells which profiles describe the same person. Watch its loss fall here, then see how it does under Evaluation and Clusters.",
                run);
        if (workspace.data().paths().isEmpty()) {
            invitation
                    .getChildren()
                    .add(
                            Widgets.note(
                                    "This is a synthetic sample. To clean a list of your own, drop its files here or choose File > Open data."));
        }
        return invitation;
    }

    @Override
    public Supplier<List<Figure>> figures() {
        List<Figure> figures = Stream.of(charts.loss(), charts.diversity(), charts.heldBackLoss(), charts.weights())
                .flatMap(Optional::stream)
                .toList();
        return () -> figures;
    }

    private String advice() {
        return shell.workspace().control().state().get() == RunControl.State.IDLE
                ? "Tick a run below to see its curve."
                : "Preparing the data…";
    }
}
