package likeness.ui.sweep;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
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
                        + " the same seeds, and rank tests say which differences are more than luck.");
        StackPane body = new StackPane(
                Widgets.shownWhen(model.findings().isNull(), nothingYet),
                Widgets.shownWhen(model.findings().isNotNull(), results()));
        VBox.setVgrow(body, Priority.ALWAYS);
        return Widgets.styled(new VBox(new PlanForm(model, shell.workspace()).view(), body), "page", "sweep");
    }

    @Override
    public Supplier<List<Figure>> figures() {
        Findings findings = model.findings().get();
        return () -> findings == null ? List.of() : SweepFigures.all(findings.ranking());
    }

    @Override
    public Optional<Object> save() {
        return Optional.of(model.save());
    }

    @Override
    public void restore(Saved saved) {
        model.restore(saved.as(SweepModel.Saved.class).orElse(SweepModel.Saved.NOTHING));
    }

    /** The charts and the table take turns, unless there is room for both. */
    private Node results() {
        VBox results = new VBox(10);
        BooleanBinding roomy = results.heightProperty().greaterThan(HEIGHT_FOR_BOTH);
        ToggleButton showTable = new ToggleButton("Table and tests");
        showTable.setId("sweep-show-table");
        Node viewSwitch = Widgets.shownWhen(roomy.not(), Widgets.segments(new ToggleButton("Charts"), showTable));
        GridPane charts = Tables.grid(1, 55, 45);
        Node curves = curves();
        Node spread = spread();
        charts.addRow(0, curves, spread);
        // Several kinds of model share no curves, so the boxes take the room.
        model.findings().map(found -> found.curves().isPresent()).orElse(true).subscribe(hasCurves -> {
            curves.setVisible(hasCurves);
            GridPane.setConstraints(spread, hasCurves ? 1 : 0, 0, hasCurves ? 1 : 2, 1);
        });
        Node table = new RankingTable(model).view();
        VBox.setVgrow(table, Priority.ALWAYS);
        results.setMinSize(0, 0);
        results.getChildren()
                .addAll(
                        new VerdictBar(model, shell).view(viewSwitch),
                        Widgets.shownWhen(roomy.or(showTable.selectedProperty().not()), charts),
                        Widgets.shownWhen(roomy.or(showTable.selectedProperty()), table));
        return results;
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

    /** The box plots or, where two settings vary, the heat map in their place. */
    private Node spread() {
        FigureView view = shell.figures().view("These runs have no figure for this measure. Compare by another.");
        view.setId("sweep-spread");
        ToggleButton heatMap = new ToggleButton("Heat map");
        heatMap.setId("sweep-heat-map");
        view.addControls(Widgets.shownWhen(
                model.findings().map(found -> found.heatMap().isPresent()).orElse(false),
                Widgets.segments(new ToggleButton("Boxes"), heatMap)));
        Runnable update = () -> view.show(Optional.ofNullable(model.findings().get())
                .flatMap(found ->
                        found.heatMap().filter(unused -> heatMap.isSelected()).or(found::boxes))
                .orElse(null));
        model.findings().subscribe(update);
        heatMap.selectedProperty().subscribe(update);
        update.run();
        view.onPick(index -> Objects.requireNonNull(model.findings().get()).standings().lines().stream()
                .filter(line -> line.index() == index)
                .forEach(line -> model.take(line.variant())));
        return view;
    }
}
