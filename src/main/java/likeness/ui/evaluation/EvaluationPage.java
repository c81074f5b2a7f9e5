package likeness.ui.evaluation;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.figures.EvaluationFigures;
import likeness.chart.view.FigureView;
import likeness.engine.ProfileSet;
import likeness.engine.Result;
import likeness.evaluate.PairEvaluation;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.state.Results;
import org.kordamp.ikonli.feather.Feather;

/** The current model against the truth, at the one threshold, which can be dragged on any of the charts. */
public final class EvaluationPage implements Page {
    private final Shell shell;
    private final Results results;
    private final EvaluationModel model;

    public EvaluationPage(Shell shell) {
        this.shell = shell;
        this.results = shell.workspace().results();
        this.model = new EvaluationModel(shell.workspace());
    }

    @Override
    public String title() {
        return "Evaluation";
    }

    @Override
    public Node view() {
        GridPane grid = Tables.grid(2, 42, 29, 29);
        grid.addRow(
                0,
                chart("threshold-chart", EvaluationFigures::againstThreshold),
                chart("roc", EvaluationFigures::roc),
                chart("precision-recall", EvaluationFigures::precisionRecall));
        grid.add(chart("scores", EvaluationFigures::scores), 0, 1);
        grid.add(new MistakeList(shell, model).view(), 1, 1, 2, 1);
        VBox filled = Widgets.styled(new VBox(new Scoreboard(results, model).view(), grid), "page");
        BorderPane page = new BorderPane();
        Runnable choose = () -> page.setCenter(model.evaluated().get() == null ? nothingYet() : filled);
        model.evaluated().subscribe(choose);
        results.model().subscribe((before, now) -> choose.run());
        shell.workspace().data().shown().subscribe(shown -> choose.run());
        return page;
    }

    @Override
    public void setShowing(boolean showing) {
        model.showing().set(showing);
    }

    @Override
    public Supplier<List<Figure>> figures() {
        Optional<PairEvaluation> evaluation =
                Optional.ofNullable(results.result().get()).flatMap(Result::evaluation);
        double threshold = results.threshold().get();
        return () -> evaluation
                .map(pairs -> new EvaluationFigures(pairs).all(threshold))
                .orElse(List.of());
    }

    private FigureView chart(String id, BiFunction<EvaluationFigures, Double, Figure> figure) {
        FigureView view = shell.figures().view("");
        view.setId(id);
        view.onThreshold(results.threshold()::set);
        Runnable draw = () -> {
            EvaluationModel.Evaluated evaluated = model.evaluated().get();
            if (evaluated != null && model.showing().get()) {
                view.show(figure.apply(evaluated.figures(), results.threshold().get()));
            }
        };
        model.evaluated().subscribe(draw);
        results.threshold().subscribe(draw);
        return view;
    }

    private Node nothingYet() {
        ProfileSet shown = shell.workspace().data().shown().get();
        if (shown != null && shown.truth().isEmpty()) {
            return Widgets.emptyState(
                    Feather.TARGET,
                    "No truth to measure against",
                    "Precision and recall need the right answers for " + shown.name()
                            + ". Add a truth file from the File menu, or judge a sample of the links with a spot check on the Review page.");
        }
        if (results.model().get() != null) {
            return Widgets.emptyState(
                    Feather.TARGET, "No figures yet", "They show here once the profiles are matched.");
        }
        return Widgets.emptyState(
                Feather.TARGET,
                "Nothing to evaluate yet",
                "Press Run to train a model. Its precision, recall and mistakes then show here.");
    }
}
