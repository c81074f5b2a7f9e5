package likeness.model.cosine;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import likeness.model.Model;
import likeness.model.Scoring;
import likeness.pairs.Scope;
import likeness.profile.Dataset;
import likeness.profile.Folding;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Carbonne and Jacob's model. A profile is a vector with one dimension for each distinct value, whose coordinate is the
 * weight of that value's label, and a pair scores cos(A, B) x min(1, (|A| + |B|) / 2).
 *
 * @param weights from 0 to 1 for each label; any other label weighs 0
 */
public record CosineModel(Map<String, Double> weights) implements Model {
    public CosineModel {
        Map<String, String> labelOfKey = new HashMap<>();
        weights.forEach((label, weight) -> {
            if (weight == null || !(weight >= 0 && weight <= 1)) {
                throw new InputException(
                        "The weight of \"" + label + "\" must be a number from 0 to 1, not " + weight + ".");
            }
            String twin = labelOfKey.put(Folding.labelKey(label), label);
            if (twin != null) {
                throw new InputException(
                        "The weights name one label twice, as \"" + twin + "\" and \"" + label + "\". Remove one.");
            }
        });
        weights = Collections.unmodifiableMap(new TreeMap<>(weights));
    }

    /** The model whose weights are these genes, one for each label. */
    public static CosineModel of(List<String> labels, double[] genes) {
        Map<String, Double> weights = new HashMap<>();
        for (int label = 0; label < genes.length; label++) {
            weights.put(labels.get(label), genes[label]);
        }
        return new CosineModel(weights);
    }

    @Override
    public Map<String, Double> importance() {
        return weights;
    }

    @Override
    public Scoring score(Dataset dataset, Scope scope, Work work) {
        return new DeferredScoring(dataset, genesFor(dataset), scope, work);
    }

    /** Scores data that is already prepared. */
    public Scoring score(ValueIndex index, Scope scope, Work work) {
        return new CosineScoring(index, genesFor(index.dataset()), scope, work);
    }

    private double[] genesFor(Dataset dataset) {
        double[] genes = new double[dataset.labels().size()];
        weights.forEach((label, weight) -> {
            int found = dataset.labelIndex(label);
            if (found >= 0) {
                genes[found] = weight;
            }
        });
        return genes;
    }

    /** What turns a dot product into the similarity, given {@link #inverseNorm} of both vectors. */
    static double scale(double inverseA, double inverseB) {
        return Math.min(inverseA * inverseB, (inverseA + inverseB) * 0.5);
    }

    /** 1 / |A|. It stays finite for a vector of no length, whose dot products and so its scores are all 0. */
    static double inverseNorm(double squaredNorm) {
        return 1 / Math.sqrt(squaredNorm + Double.MIN_NORMAL);
    }
}
