package likeness.ui.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.figures.RunCurve;
import likeness.chart.figures.TrainingFigures;
import likeness.chart.view.FigureView;
import likeness.ga.Goal;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;
import likeness.score.rules.PairRules;
import likeness.ui.page.Drops;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.controlsfx.control.SegmentedButton;

/** The rule learner: on any table with a class column, or as the matching policy for profiles. */
public final class RulesPage implements Page {
    private final Shell shell;
    private final RulesModel model;
    private boolean showing;

    public RulesPage(Shell shell) {
        this.shell = shell;
        this.model = new RulesModel(shell.workspace());
    }

    @Override
    public String title() {
        return "Rules";
    }

    @Override
    public Node view() {
        ToggleButton anyTable = new ToggleButton("Any table");
        ToggleButton policy = new ToggleButton("Matching policy");
        policy.setId("show-policy");
        SegmentedButton modes = Widgets.segments(anyTable, policy);
        modes.setMinWidth(Region.USE_PREF_SIZE);
        shell.workspace().results().model().subscribe(matcher -> {
            if (matcher != null && matcher.scorer() instanceof PairRules) {
                policy.setSelected(true);
            }
        });
        RuleActions actions = new RuleActions(shell, model);
        Node bar = Widgets.shownWhen(anyTable.selectedProperty(), new RulesBar(shell, model, actions).view());
        HBox.setHgrow(bar, Priority.ALWAYS);
        StackPane body = new StackPane(
                Widgets.shownWhen(anyTable.selectedProperty(), tableView(actions)),
                Widgets.shownWhen(policy.selectedProperty(), new PolicyPane(shell.workspace()).view()));
        VBox.setVgrow(body, Priority.ALWAYS);
        return Widgets.styled(new VBox(Widgets.row(modes, bar), body), "page", "rules");
    }

    @Override
    public void setShowing(boolean nowShowing) {
        showing = nowShowing;
        if (showing) {
            model.read();
        }
    }

    @Override
    public Supplier<List<Figure>> figures() {
        List<Figure> figures = strength().stream().toList();
        return () -> figures;
    }

    @Override
    public Optional<Object> save() {
        return Optional.of(model.study().get());
    }

    @Override
    public void restore(Saved saved) {
        model.reset(saved.as(Study.class).orElseGet(Study::sample));
        setShowing(showing);
    }

    private Node tableView(RuleActions actions) {
        FigureView chart = shell.figures().view("The list's strength in each generation shows here.");
        chart.setId("rule-strength");
        model.watch(() -> chart.show(strength().orElse(null)));
        RuleListPane list = new RuleListPane(model);
        GridPane grid = Tables.grid(2, 64, 36);
        grid.addRow(0, list.view(actions), chart);
        grid.addRow(1, new RowsPane(model, list::point).view(actions), new DetailsPane(model).view());
        Drops.accept(grid, files -> model.openTable(files.get(0)));
        return grid;
    }

    private Optional<Figure> strength() {
        SelectionMethod method = model.study().get().settings().choice(Setting.SELECTION, SelectionMethod.class);
        return Optional.of(model.history())
                .filter(history -> !history.isEmpty())
                .map(history -> TrainingFigures.loss(
                        List.of(new RunCurve("Best list", method, Goal.MOST_STRENGTH, 0, history)), false));
    }
}
