package likeness.score.evidence;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.schema.Schema;
import likeness.score.CandidateScorer;
import likeness.store.Dataset;
import likeness.text.FoldedWords;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * The weights of the evidence model, by name. One that is not listed is 0. The prior's log-odds are one of the features,
 * so a model that has learned nothing yet is the prior, and labels or answers add what this list does differently.
 *
 * @param prior null in a model of format 1, whose weights stand alone and which compares every field as it is written
 * @param importance of each field, for people to read; scores do not depend on it
 * @param fields for each field, the weight of each {@link Feature} and finding
 * @param profile those of the profile as a whole
 * @param words by a few bits of a frequent word's hash, what it means that only one side has it
 * @param context for each round, the weight of each {@link ContextFeature}
 * @param correction for each field, weights that answers have taught, which are added after the last round
 */
public record EvidenceModel(
        @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        Basis prior,

        Map<String, Double> importance,
        @JsonProperty("labels") Map<String, Map<String, Double>> fields,
        Map<String, Double> profile,
        Map<String, Double> words,
        List<Map<String, Double>> context,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<String, Map<String, Double>> correction)
        implements CandidateScorer {
    public EvidenceModel {
        fields.values().forEach(weights -> byIndex(FeatureLayout.NAMES, weights));
        correction.values().forEach(weights -> byIndex(FeatureLayout.NAMES, weights));
        byIndex(FeatureLayout.NAMES, profile);
        context.forEach(weights -> byIndex(ContextFeature.NAMES, weights));
        words.forEach(EvidenceModel::wordFeature);
        for (String field : fields.keySet()) {
            if (prior != null && !prior.types().containsKey(field)) {
                throw new InputException("The label " + Wording.quote(field) + " has weights but no type.");
            }
        }
    }

    /** Names the weights of a chromosome that is laid out for these fields, and those of each round of context. */
    public static EvidenceModel of(
            List<String> fields,
            Schema schema,
            double[] chromosome,
            List<double[]> context,
            Map<String, Double> importance) {
        FeatureLayout layout = new FeatureLayout(fields.size());
        Map<String, Double> words = new LinkedHashMap<>();
        for (int feature = layout.firstWordFeature(); feature < chromosome.length; feature++) {
            if (chromosome[feature] != 0) {
                words.put(Integer.toString(feature - layout.firstWordFeature()), chromosome[feature]);
            }
        }
        return new EvidenceModel(
                Basis.of(fields, schema),
                importance,
                byField(fields, chromosome),
                byName(FeatureLayout.NAMES, chromosome, 0),
                words,
                context.stream()
                        .map(weights -> byName(ContextFeature.NAMES, weights, 0))
                        .toList(),
                Map.of());
    }

    /** The model that has learned nothing yet. Until it has scored a list, all fields pass for equally important. */
    public static EvidenceModel priorAlone(List<String> fields, Schema schema) {
        return of(
                        fields,
                        schema,
                        new FeatureLayout(fields.size()).priorAlone(),
                        Collections.nCopies(Prior.CONTEXT_ROUNDS, ContextFeature.priorAlone()),
                        fields.stream().collect(Collectors.toMap(field -> field, field -> 1.0)))
                .withDoubt(Tuning.DOUBT);
    }

    /** Whether its weights are those of {@link #priorAlone}. */
    public boolean hasLearnedNothing() {
        Map<String, Double> allToThePrior = Map.of("prior", (double) FeatureVector.LOG_ODDS_UNIT);
        return prior != null
                && profile.equals(allToThePrior)
                && context.equals(Collections.nCopies(Prior.CONTEXT_ROUNDS, allToThePrior))
                && words.isEmpty()
                && correction.isEmpty()
                && fields.values().stream().allMatch(Map::isEmpty);
    }

    /** The same scores, held with more or less doubt. The model must build on a prior. */
    public EvidenceModel withDoubt(double doubt) {
        Basis old = Objects.requireNonNull(prior);
        return new EvidenceModel(
                new Basis(old.name(), old.entity(), old.types(), doubt),
                importance,
                fields,
                profile,
                words,
                context,
                correction);
    }

    @Override
    public double doubt() {
        return prior == null ? 0 : prior.doubt();
    }

    /** With what answers have taught: other weights for the last round of context, and a correction for these fields. */
    public EvidenceModel corrected(double[] lastRound, List<String> of, double[] chromosome) {
        List<Map<String, Double>> rounds = new ArrayList<>(context);
        rounds.set(rounds.size() - 1, byName(ContextFeature.NAMES, lastRound, 0));
        return new EvidenceModel(
                prior, importance, fields, profile, words, List.copyOf(rounds), byField(of, chromosome));
    }

    /** Some features weigh all words of a profile, and an unknown column, such as an entity id, must not reach them. */
    @Override
    public Dataset visiblePart(Dataset dataset) {
        return dataset.withOnlyFields(importance.keySet());
    }

    @Override
    public Schema schemaOf(Dataset dataset) {
        return prior == null ? Schema.plain(dataset) : prior.schemaOf(dataset);
    }

    @Override
    public long[] candidates(EncodedProfiles profiles, LinkType linkType, Work work) {
        return prior == null
                ? CandidateSearch.find(profiles, linkType, work)
                : CandidateSearch.findWithCopies(profiles, linkType, work);
    }

    @Override
    public EvidenceScoring score(EncodedProfiles profiles, long[] candidates, LinkType linkType, Work work) {
        Evidence evidence = evidence(profiles, candidates, linkType, work);
        double[] chromosome = chromosome(profiles.dataset());
        EvidenceScoring scoring = EvidenceScoring.of(new LinearScorer(evidence, chromosome), work);
        for (Map<String, Double> round : context) {
            scoring = scoring.withContext(byIndex(ContextFeature.NAMES, round), work);
        }
        return correction.isEmpty() ? scoring : scoring.withCorrection(laidOut(correction, profiles.dataset()), work);
    }

    /** What the list offers this model, before any weight is applied. */
    public Evidence evidence(EncodedProfiles profiles, long[] candidates, LinkType linkType, Work work) {
        return prior == null
                ? new Evidence(profiles, linkType, candidates, Optional.empty())
                : Evidence.of(profiles, linkType, candidates, Prior.named(prior.name()), work);
    }

    /** The whole profile's weights, those of the fields that the dataset has, and those of words. */
    double[] chromosome(Dataset dataset) {
        FeatureLayout layout = new FeatureLayout(dataset.fields().size());
        double[] chromosome = laidOut(fields, dataset);
        System.arraycopy(byIndex(FeatureLayout.NAMES, profile), 0, chromosome, 0, FeatureLayout.PER_FIELD);
        words.forEach((name, weight) -> chromosome[layout.firstWordFeature() + wordFeature(name, weight)] = weight);
        return chromosome;
    }

    static double[] laidOut(Map<String, Map<String, Double>> byField, Dataset dataset) {
        FeatureLayout layout = new FeatureLayout(dataset.fields().size());
        double[] chromosome = new double[layout.size()];
        byField.forEach((name, weights) -> {
            int field = dataset.fieldIndex(name);
            if (field >= 0) {
                System.arraycopy(
                        byIndex(FeatureLayout.NAMES, weights),
                        0,
                        chromosome,
                        layout.indexOf(field, Feature.BOTH_PRESENT),
                        FeatureLayout.PER_FIELD);
            }
        });
        return chromosome;
    }

    private static Map<String, Map<String, Double>> byField(List<String> fields, double[] chromosome) {
        FeatureLayout layout = new FeatureLayout(fields.size());
        Map<String, Map<String, Double>> ofField = new LinkedHashMap<>();
        for (int field = 0; field < fields.size(); field++) {
            ofField.put(
                    fields.get(field),
                    byName(FeatureLayout.NAMES, chromosome, layout.indexOf(field, Feature.BOTH_PRESENT)));
        }
        return ofField;
    }

    private static Map<String, Double> byName(List<String> names, double[] weights, int first) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            if (weights[first + i] != 0) {
                named.put(names.get(i), weights[first + i]);
            }
        }
        return named;
    }

    static double[] byIndex(List<String> names, Map<String, Double> named) {
        double[] weights = new double[names.size()];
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
}
