package likeness.score.cosine;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import likeness.index.LinkType;
import likeness.score.LogLoss;
import likeness.score.Scorer;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.text.Folding;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Carbonne and Jacob's model. A profile is a vector with one dimension for each distinct value, whose coordinate is the
 * weight of that value's field, and a pair scores cos(A, B) x min(1, (|A| + |B|) / 2).
 *
 * @param weights from 0 to 1 for each field; any other field weighs 0
 */
public record CosineModel(Map<String, Double> weights) implements Scorer {
    public CosineModel {
        Map<String, String> fieldOfKey = new HashMap<>();
        weights.forEach((field, weight) -> {
            if (weight == null || !(weight >= 0 && weight <= 1)) {
                throw new InputException(
                        "The weight of \"" + field + "\" must be a number from 0 to 1, not " + weight + ".");
            }
            String twin = fieldOfKey.put(Folding.nameKey(field), field);
            if (twin != null) {
                throw new InputException(
                        "The weights name one label twice, as \"" + twin + "\" and \"" + field + "\". Remove one.");
            }
        });
        weights = Collections.unmodifiableMap(new TreeMap<>(weights));
    }

    /** The model whose weights are these genes, one for each field. */
    public static CosineModel of(List<String> fields, double[] genes) {
        Map<String, Double> weights = new HashMap<>();
        for (int field = 0; field < genes.length; field++) {
            weights.put(fields.get(field), genes[field]);
        }
        return new CosineModel(weights);
    }

    @Override
    public Map<String, Double> importance() {
        return weights;
    }

    @Override
    public Scoring score(Dataset dataset, LinkType linkType, Work work) {
        return new DeferredScoring(dataset, genesFor(dataset), linkType, work);
    }

    /** Scores data that is already indexed. */
    public Scoring score(ValueIndex index, LinkType linkType, Work work) {
        return new CosineScoring(index, genesFor(index.dataset()), linkType, work);
    }

    /** The weight of each of the dataset's fields. */
    public double[] genesFor(Dataset dataset) {
        double[] genes = new double[dataset.fields().size()];
        weights.forEach((field, weight) -> {
            int found = dataset.fieldIndex(field);
            if (found >= 0) {
                genes[found] = weight;
            }
        });
        return genes;
    }

    static double similarity(double dot, double inverseA, double inverseB) {
        double score = dot * scale(inverseA, inverseB);
        // Rounding leaves equal vectors a hair to either side of 1, where a threshold of 1 must still take them.
        return score >= 1 - LogLoss.CLAMP ? 1 : score;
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
