package likeness.chart.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import likeness.chart.Figure;
import likeness.chart.graph.ClusterGraph;
import likeness.chart.graph.ClusterMap;
import likeness.evaluate.PairEvaluation;
import likeness.match.MatchResult;

/** Every figure of a model on profiles whose matches are known. */
public final class ResultFigures {
    private ResultFigures() {}

    public static List<Figure> all(MatchResult matching, PairEvaluation evaluation) {
        double threshold = matching.model().threshold();
        ClusterMap map = new ClusterMap(matching, matching.clusters(), threshold, Optional.of(evaluation.truth()));
        List<Figure> figures = new ArrayList<>(new EvaluationFigures(evaluation).all(threshold));
        figures.add(TrainingFigures.weights(matching.model().scorer().importance()));
        figures.addAll(ClusterGraph.all(map));
        return figures;
    }
}
