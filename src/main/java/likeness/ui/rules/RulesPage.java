package likeness.ui.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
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
import likeness.learn.Objective;
import likeness.learn.Settings;
import likeness.learn.TableTraining;
import likeness.score.rules.PairRules;
import likeness.ui.page.Drops;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.sidebar.SettingsForm;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The rule learner: on any table with a class column, or as the matching policy for profiles. */
public final class RulesPage implements Page {
    private final Shell shell;
    private final RulesModel model;
    private final ObjectProperty<@Nullable Node> ownSidebar = new SimpleObjectProperty<>();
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
        Node settings = settingsView();
        anyTable.selectedProperty().subscribe(isTable -> ownSidebar.set(isTable ? settings : null));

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
    public ObservableValue<@Nullable Node> ownSidebar() {
        return ownSidebar;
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

    private Node settingsView() {
        Node form = new SettingsForm(
                        shell.workspace(),
                        model.study().map(Study::settings),
                        TableTraining::heeds,
                        changed -> model.choose(study -> study.withChoices(study.treatments(), changed)))
                .view();
        form.disableProperty().bind(model.busy());
        VBox about = Widgets.styled(
                new VBox(
                        Widgets.label("Rules for a table", "heading"),
                        Widgets.note(
                                "These settings are this page's own. The open profiles and their model play no part.")),
                "section");
        ScrollPane scroll = new ScrollPane(form);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox sidebar = Widgets.styled(new VBox(about, scroll), "sidebar");
        sidebar.setId("rules-settings");
        return sidebar;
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
        Settings settings = model.settingsOfHistory();
        return Optional.of(model.history())
                .filter(history -> !history.isEmpty())
                .map(history -> TrainingFigures.loss(
                        List.of(new RunCurve(
                                settings.objective() == Objective.LIST_STRENGTH ? "Best list" : "Strongest rule",
                                "",
                                settings,
                                "",
                                0,
                                history)),
                        false));
    }
}
