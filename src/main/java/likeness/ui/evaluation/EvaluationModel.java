package likeness.ui.evaluation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.chart.figures.EvaluationFigures;
import likeness.engine.Result;
import likeness.evaluate.PairEvaluation;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Dataset;
import likeness.store.Profile;
import likeness.truth.LabelledPairs;
import likeness.ui.page.Formats;
import likeness.ui.state.Job;
import likeness.ui.state.Jobs;
import likeness.ui.state.Lane;
import likeness.ui.state.Refresh;
import likeness.ui.state.Results;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/** What the Evaluation page shows. It works only while the page is showing, and off the UI thread. */
final class EvaluationModel {
    /** A result that has truth, with its figures. */
    record Evaluated(Result result, PairEvaluation evaluation, EvaluationFigures figures, double averagePrecision) {}

    /** A pair on the wrong side of the threshold, in words. */
    record Row(long pair, String score, String left, String right) {}

    static final int MOST_ROWS = 500;

    private final Results results;
    private final Lane drawing;
    private final Jobs jobs;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final BooleanProperty listsMissed = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Evaluated> evaluated = new SimpleObjectProperty<>();
    private final ObservableList<Row> mistakes = FXCollections.observableArrayList();

    EvaluationModel(Workspace workspace) {
        results = workspace.results();
        drawing = workspace.jobs().lane();
        jobs = workspace.jobs();
        Refresh listing = new Refresh(this::startList);
        showing.subscribe(this::evaluate);
        results.result().subscribe(this::evaluate);
        results.threshold().subscribe(listing::request);
        listsMissed.subscribe(listing::request);
        evaluated.subscribe(listing::request);
    }

    BooleanProperty showing() {
        return showing;
    }

    /** Whether the mistakes are the missed matches, as opposed to the false ones. */
    BooleanProperty listsMissed() {
        return listsMissed;
    }

    ReadOnlyObjectProperty<@Nullable Evaluated> evaluated() {
        return evaluated;
    }

    /** The worst first. */
    ObservableList<Row> mistakes() {
        return mistakes;
    }

    private void evaluate() {
        Result result = results.result().get();
        drawing.abandon();
        if (result == null || result.evaluation().isEmpty()) {
            evaluated.set(null);
        } else if (showing.get()) {
            PairEvaluation evaluation = result.evaluation().orElseThrow();
            drawing.run(
                    "Evaluating",
                    work -> new Evaluated(
                            result, evaluation, new EvaluationFigures(evaluation), evaluation.averagePrecision()),
                    evaluated::set);
        }
    }

    private Optional<Job> startList() {
        double threshold = results.threshold().get();
        boolean missed = listsMissed.get();
        return Optional.ofNullable(evaluated.get())
                .filter(from -> showing.get())
                .map(from -> jobs.run("Listing mistakes", work -> rows(from, threshold, missed), mistakes::setAll));
    }

    private static List<Row> rows(Evaluated from, double threshold, boolean missed) {
        Dataset dataset = from.result().data().dataset();
        ScoredPairs compared = from.result().matched().scoring().links();
        boolean allScored = from.result().matched().scoring().isExhaustive()
                || from.evaluation().truth() instanceof LabelledPairs;
        return (missed
                        ? from.evaluation().missedMatches(threshold, MOST_ROWS)
                        : from.evaluation().falseMatches(threshold, MOST_ROWS))
                .stream()
                        .map(mistake -> new Row(
                                Pair.of(mistake.left(), mistake.right()),
                                allScored || compared.indexOf(mistake.left(), mistake.right()) >= 0
                                        ? Formats.score(mistake.score())
                                        : "none",
                                inWords(dataset, mistake.left()),
                                inWords(dataset, mistake.right())))
                        .toList();
    }

    private static String inWords(Dataset dataset, int profile) {
        Profile shown = dataset.profile(profile);
        return shown.fieldValues().stream()
                .filter(held -> !shown.name().contains(held.value()))
                .limit(12)
                .map(held -> Formats.oneLine(held.value()))
                .collect(Collectors.joining(", ", shown.nameAndId() + ":  ", ""));
    }
}
