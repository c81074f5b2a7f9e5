package likeness.score.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.score.CandidateScorer;
import likeness.store.Dataset;
import likeness.text.FoldedWords;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * The weights of the evidence model, by name. One that is not listed is 0.
 *
 * @param importance of each field, for people to read; scores do not depend on it
 * @param fields for each field, the weight of each {@link Feature}
 * @param profile those of the profile as a whole
 * @param words by a few bits of a frequent word's hash, what it means that only one side has it
 * @param context for each round, the weight of each {@link ContextFeature}
 */
public record EvidenceModel(
        Map<String, Double> importance,
        @JsonProperty("labels") Map<String, Map<String, Double>> fields,
        Map<String, Double> profile,
        Map<String, Double> words,
        List<Map<String, Double>> context)
        implements CandidateScorer {
    public EvidenceModel {
        fields.values().forEach(weights -> byOrdinal(Feature.values(), weights));
        byOrdinal(Feature.values(), profile);
        context.forEach(weights -> byOrdinal(ContextFeature.values(), weights));
        words.forEach(EvidenceModel::wordFeature);
    }

    /** Names the weights of a chromosome, which is laid out for these fields, and of each round of context. */
    public static EvidenceModel of(
            List<String> fields, double[] chromosome, List<double[]> context, Map<String, Double> importance) {
        FeatureLayout layout = new FeatureLayout(fields.size());
        Map<String, Map<String, Double>> ofField = new LinkedHashMap<>();
        for (int field = 0; field < fields.size(); field++) {
            ofField.put(
                    fields.get(field),
                    byName(Feature.values(), chromosome, layout.indexOf(field, Feature.BOTH_PRESENT)));
        }
        Map<String, Double> words = new LinkedHashMap<>();
        for (int feature = layout.firstWordFeature(); feature < chromosome.length; feature++) {
            if (chromosome[feature] != 0) {
                words.put(Integer.toString(feature - layout.firstWordFeature()), chromosome[feature]);
            }
        }
        return new EvidenceModel(
                importance,
                ofField,
                byName(Feature.values(), chromosome, 0),
                words,
                context.stream()
                        .map(weights -> byName(ContextFeature.values(), weights, 0))
                        .toList());
    }

    @Override
    public Dataset visiblePart(Dataset dataset) {
        // Some features weigh all words of a profile, and an unknown column, such as an entity id, must not reach them.
        return dataset.withOnlyFields(importance.keySet());
    }

    @Override
    public EvidenceScoring score(EncodedProfiles profiles, long[] candidates, LinkType linkType, Work work) {
        double[] chromosome = chromosome(profiles.dataset());
        EvidenceScoring scoring =
                EvidenceScoring.of(new LinearScorer(profiles, pair -> chromosome), candidates, linkType, work);
        for (Map<String, Double> round : context) {
            scoring = scoring.withContext(byOrdinal(ContextFeature.values(), round), work);
        }
        return scoring;
    }

    private double[] chromosome(Dataset dataset) {
        FeatureLayout layout = new FeatureLayout(dataset.fields().size());
        double[] chromosome = Arrays.copyOf(byOrdinal(Feature.values(), profile), layout.size());
        fields.forEach((name, weights) -> {
            int field = dataset.fieldIndex(name);
            if (field >= 0) {
                System.arraycopy(
                        byOrdinal(Feature.values(), weights),
                        0,
                        chromosome,
                        layout.indexOf(field, Feature.BOTH_PRESENT),
                        Feature.COUNT);
            }
        });
        words.forEach((name, weight) -> chromosome[layout.firstWordFeature() + wordFeature(name, weight)] = weight);
        return chromosome;
    }

    private static Map<String, Double> byName(Enum<?>[] features, double[] weights, int first) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (Enum<?> feature : features) {
            if (weights[first + feature.ordinal()] != 0) {
                named.put(nameOf(feature), weights[first + feature.ordinal()]);
            }
        }
        return named;
    }

    private static double[] byOrdinal(Enum<?>[] features, Map<String, Double> named) {
        List<String> names = Arrays.stream(features).map(EvidenceModel::nameOf).toList();
        double[] weights = new double[features.length];
        named.forEach((name, weight) -> weights[checked(names.indexOf(name), name, weight)] = weight);
        return weights;
    }

    private static int wordFeature(String name, Double weight) {
        boolean isNumber = !name.isEmpty() && name.length() <= 4 && name.chars().allMatch(FoldedWords::isDigit);
        return checked(
                isNumber && Integer.parseInt(name) < FeatureLayout.WORD_FEATURES ? Integer.parseInt(name) : -1,
                name,
                weight);
    }

    private static int checked(int index, String name, double weight) {
        if (index < 0) {
            throw new InputException("The evidence model has no gene \"" + name + "\".");
        }
        if (!(Math.abs(weight) <= 1e6)) {
            throw new InputException(
                    "The weight of \"" + name + "\" must be within a million of 0, not " + weight + ".");
        }
        return index;
    }

    private static String nameOf(Enum<?> feature) {
        return feature.name().toLowerCase(Locale.ROOT);
    }
}
