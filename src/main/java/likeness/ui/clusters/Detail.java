package likeness.ui.clusters;

import java.util.Optional;
import likeness.chart.figures.Waterfall;
import likeness.chart.graph.ClusterMap;
import likeness.chart.graph.Selection;
import likeness.pairs.Pair;
import likeness.score.Explanation;
import likeness.score.VectorTable;
import likeness.score.rules.PairRules;
import likeness.store.Dataset;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.Placement;

/** The selected profiles with, if they are two, the explanation of their score and a remark on what it does not show. */
record Detail(
        Selection selection,
        Comparison comparison,
        Optional<Waterfall> waterfall,
        Optional<VectorTable> vectors,
        String remark) {
    static Detail of(ClusterMap map, Selection chosen) {
        Dataset dataset = map.matched().dataset();
        if (chosen.pair().isEmpty()) {
            return new Detail(
                    chosen,
                    Comparison.alone(dataset, chosen.profiles().get(0)),
                    Optional.empty(),
                    Optional.empty(),
                    "");
        }
        long pair = chosen.pair().orElseThrow();
        Explanation explanation = map.matched().scoring().explain(Pair.left(pair), Pair.right(pair));
        Comparison comparison = Comparison.of(dataset, pair);
        return new Detail(
                chosen,
                comparison,
                Optional.of(new Waterfall(explanation, map.threshold())),
                map.matched()
                        .scoring()
                        .vectors(comparison.left().index(), comparison.right().index()),
                remark(map, pair, explanation));
    }

    private static String remark(ClusterMap map, long pair, Explanation explanation) {
        String placement =
                new Placement(map.matched(), map.clusters(), map.threshold()).explain(pair, explanation.score());
        if (explanation.parts().isEmpty()) {
            return ("They share no value. " + placement).strip();
        }
        // A rule model's first part is the rule that decided.
        Explanation.Part first = explanation.parts().get(0);
        return map.matched().model().scorer() instanceof PairRules
                ? (first.name() + ": " + first.detail() + ". " + placement).strip()
                : placement;
    }
}
