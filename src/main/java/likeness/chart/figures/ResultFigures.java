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

    public static List<Figure> all(MatchResult result, PairEvaluation evaluation) {
        double threshold = result.model().threshold();
        ClusterMap map = new ClusterMap(result, result.clusters(), threshold, Optional.of(evaluation.truth()));
        List<Figure> figures = new ArrayList<>(new EvaluationFigures(evaluation).all(threshold));
        figures.add(TrainingFigures.weights(result.model().scorer().importance()));
        figures.addAll(ClusterGraph.all(map));
        return figures;
    }
}
