package likeness.ui.sweep;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.sweep.SweepFigures;
import likeness.chart.view.FigureView;
import likeness.lab.sweep.Entrant;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** Settings compared over many seeds: the plan, the curves and boxes as they fill in, and the verdict. */
public final class SweepPage implements Page {
    public static final String TITLE = "Sweep";

    private static final String INTERVALS_HELP =
            "Means with their 95% intervals, and medians for the time to the level. Held-back intervals allow for the"
                    + " overlap of splits. The others show only how seeds differ, on data that stays the same.";
    private static final double HEIGHT_FOR_BOTH = 720;

    private final Shell shell;
    private final SweepModel model;

    public SweepPage(Shell shell) {
        this.shell = shell;
        this.model = new SweepModel(shell.workspace());
    }

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public Node view() {
        Node nothingYet = Widgets.emptyState(
                Feather.GRID,
                "Compare settings over many seeds",
                "Choose what to vary and press Run sweep, or pick one of the paper's figures. Every combination trains with"
                        + " the same seeds, and tests say which differences are more than luck. Tune for me races them instead.");
        BooleanBinding isEmpty = model.findings()
                .isNull()
                .and(model.race().isNull())
                .and(Bindings.isEmpty(model.shelf().all()));
        StackPane body =
                new StackPane(Widgets.shownWhen(isEmpty, nothingYet), Widgets.shownWhen(isEmpty.not(), results()));
        VBox.setVgrow(body, Priority.ALWAYS);
        return Widgets.styled(new VBox(new PlanForm(model, shell).view(), body), "page", "sweep");
    }

    @Override
    public Supplier<List<Figure>> figures() {
        Findings findings = model.findings().get();
        return () -> findings == null ? List.of() : SweepFigures.all(findings.report());
    }

    @Override
    public Optional<Object> save() {
        return Optional.of(model.save());
    }

    @Override
    public void restore(Saved saved) {
        model.restore(saved.as(SavedSweeps.class).orElse(SavedSweeps.NOTHING));
    }

    /** A sweep's charts and tables take turns, unless there is room for both. A race has a table only. */
    private Node results() {
        VBox results = new VBox(10);
        BooleanBinding roomy = results.heightProperty().greaterThan(HEIGHT_FOR_BOTH);
        BooleanBinding isSweep = model.findings().isNotNull();
        BooleanBinding isRace = model.race().isNotNull();
        ToggleButton showCharts = new ToggleButton("Charts");
        ToggleButton showTable = new ToggleButton("Table and tests");
        showTable.setId("sweep-show-table");
        ToggleButton showIntervals = new ToggleButton("Intervals");
        showIntervals.setId("sweep-show-intervals");
        showIntervals
                .disableProperty()
                .bind(model.findings().map(found -> found.intervals().isEmpty()).orElse(true));
        RacePane race = new RacePane(model, shell.workspace());
        Node bar = Widgets.styled(
                new VBox(
                        new ShelfBar(model, shell).view(),
                        Widgets.shownWhen(
                                isSweep,
                                new VerdictBar(model, shell)
                                        .view(Widgets.segments(showCharts, showTable, showIntervals))),
                        Widgets.shownWhen(isRace, race.verdict())),
                "panel",
                "sweep-verdict");
        results.setMinSize(0, 0);
        results.getChildren()
                .addAll(
                        bar,
                        Widgets.shownWhen(isSweep.and(showCharts.selectedProperty()), charts()),
                        Widgets.shownWhen(
                                isSweep.and(
                                        roomy.or(showCharts.selectedProperty().not())),
                                table(showIntervals)),
                        Widgets.shownWhen(isRace, race.table()));
        return results;
    }

    private Node charts() {
        GridPane charts = Tables.grid(1, 55, 45);
        Node curves = curves();
        Node spread = spread();
        charts.addRow(0, curves, spread);
        // Several tasks or kinds of model share no curves, so the other chart takes the room.
        model.findings().map(found -> found.curves().isPresent()).orElse(true).subscribe(hasCurves -> {
            curves.setVisible(hasCurves);
            GridPane.setConstraints(spread, hasCurves ? 1 : 0, 0, hasCurves ? 1 : 2, 1);
        });
        return charts;
    }

    private Node table(ToggleButton showIntervals) {
        RankingTable table = new RankingTable(
                "sweep",
                model::take,
                "In order of mean rank. p is corrected for all pairs, and an effect of 1 means worse than the first on every seed.");
        Runnable update = () -> Optional.ofNullable(model.findings().get())
                .ifPresent(found -> found.intervals()
                        .filter(unused -> showIntervals.isSelected())
                        .ifPresentOrElse(
                                intervals -> table.show(intervals, List.of(INTERVALS_HELP)),
                                () -> table.show(
                                        found.standings(), found.verdict().details())));
        Stream.of(model.findings(), showIntervals.selectedProperty())
                .forEach(source -> source.subscribe(unused -> update.run()));
        return table.view();
    }

    private Node curves() {
        FigureView view = shell.figures().view("");
        view.setId("sweep-curves");
        ObjectProperty<Lens> lens = model.lens();
        CheckBox byEvaluations = Widgets.styled(new CheckBox("By evaluations"), "quiet");
        byEvaluations.setId("sweep-by-evaluations");
        byEvaluations.setOnAction(event -> lens.set(
                lens.get().against(byEvaluations.isSelected() ? Entrant.Pace.EVALUATIONS : Entrant.Pace.GENERATIONS)));
        CheckBox logScale = Widgets.styled(new CheckBox("Log scale"), "quiet");
        logScale.setOnAction(event -> lens.set(lens.get().onLogScale(logScale.isSelected())));
        lens.subscribe(now -> {
            byEvaluations.setSelected(now.pace() == Entrant.Pace.EVALUATIONS);
            logScale.setSelected(now.logScale());
        });
        view.addControls(byEvaluations, logScale);
        model.findings()
                .subscribe(
                        found -> view.show(found == null ? null : found.curves().orElse(null)));
        return view;
    }

    /** The box plots or the diagram of all tasks, or in their place the heat map or the learning curves, if there are any. */
    private Node spread() {
        FigureView view = shell.figures().view("These runs have no figure for this measure yet.");
        view.setId("sweep-spread");
        ToggleButton boxes = new ToggleButton("Boxes");
        ToggleButton heatMap = option("Heat map", "sweep-heat-map", Findings::heatMap);
        ToggleButton learning = option("Learning", "sweep-learning", Findings::learning);
        view.addControls(Widgets.shownWhen(
                heatMap.visibleProperty().or(learning.visibleProperty()), Widgets.segments(boxes, heatMap, learning)));
        Runnable update = () -> view.show(Optional.ofNullable(model.findings().get())
                .flatMap(found -> found.heatMap()
                        .filter(unused -> heatMap.isSelected())
                        .or(() -> found.learning().filter(unused -> learning.isSelected()))
                        .or(found::spread))
                .orElse(null));
        Stream.of(model.findings(), heatMap.selectedProperty(), learning.selectedProperty())
                .forEach(source -> source.subscribe(unused -> update.run()));
        view.onPick(index -> Objects.requireNonNull(model.findings().get()).standings().lines().stream()
                .filter(line -> line.index() == index)
                .forEach(line -> model.take(line.variant())));
        return view;
    }

    private ToggleButton option(String text, String id, Function<Findings, Optional<Figure>> figure) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        return Widgets.shownWhen(
                model.findings().map(found -> figure.apply(found).isPresent()).orElse(false), button);
    }
}
