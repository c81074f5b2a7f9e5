package likeness.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.schema.Alignment;
import likeness.schema.MisnamedColumns;
import likeness.schema.Schema;
import likeness.schema.TrainedFields;
import likeness.score.CandidateScorer;
import likeness.score.evidence.Basis;
import likeness.score.evidence.EvidenceModel;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * A dataset whose columns are lined up with the fields that a model was trained on.
 *
 * @param model the one to score with: the model's prior alone, if the data lacks fields that its weights count on
 */
public record ModelFields(Model model, Dataset dataset) {
    /** Absent fields hardly count if together they have less than this share of all fields' importance. */
    private static final double NEGLIGIBLE = 0.05;

    /** Lines the columns up, and warns of all that is not as in training. Refuses data that the model would get wrong. */
    public static ModelFields of(Model model, Dataset input, Consumer<String> warnings) {
        TrainedFields trained = trainedFields(model);
        Dataset named = Alignment.withModel(input, trained);
        boolean isTrainingData = model.wasMadeFrom(input);
        Dataset dataset = isTrainingData ? named : MisnamedColumns.mend(named, trained, warnings);
        List<String> absent = isTrainingData
                ? trained.names().stream()
                        .filter(field -> dataset.fieldIndex(field) < 0)
                        .toList()
                : AbsentFields.of(dataset, trained, model.linkType());
        List<String> standIns = basisOf(model).isPresent() ? otherFormsOfNames(absent, dataset, trained) : List.of();
        if (standIns.isEmpty() && trained.names().stream().allMatch(field -> dataset.fieldIndex(field) < 0)) {
            throw new InputException("The model knows none of the data's labels. It has "
                    + String.join(", ", trained.names()) + "; the data has " + String.join(", ", dataset.fields())
                    + ". Rename the columns, or train on this data.");
        }
        Model fitting = absent.isEmpty() ? model : without(absent, standIns, model, dataset, warnings);
        List<String> unseen = unknown(dataset, fitting.scorer().importance().keySet());
        if (!unseen.isEmpty()) {
            warnings.accept("The model was not trained on " + Wording.quoteAll(unseen) + ", and gives "
                    + (unseen.size() == 1 ? "it" : "them") + " no weight.");
        }
        return new ModelFields(fitting, dataset);
    }

    /** The same with no warnings. */
    public static ModelFields of(Model model, Dataset input) {
        return of(model, input, warning -> {});
    }

    /** Whether {@link #of} would accept the dataset. */
    public static boolean canAlign(Model model, Dataset dataset) {
        try {
            of(model, dataset);
            return true;
        } catch (InputException refusal) {
            return false;
        }
    }

    /** Whether the model has learned nothing beyond its prior, so that it has yet to learn from this dataset. */
    public boolean isPriorAlone() {
        return model.scorer() instanceof EvidenceModel evidence && evidence.hasLearnedNothing();
    }

    /** With the model under another threshold, linkage or link type. */
    public ModelFields decidedAs(Model other) {
        return new ModelFields(other, dataset);
    }

    /** The model for data that lacks these fields. */
    private static Model without(
            List<String> absent, List<String> standIns, Model model, Dataset dataset, Consumer<String> warnings) {
        String lack = "The data has nothing to compare for the model's " + Wording.quoteAll(absent);
        Map<String, Double> importance = model.scorer().importance();
        List<String> present = dataset.fields().stream()
                .filter(field -> importance.containsKey(field) && !absent.contains(field))
                .toList();
        // The cosine and a policy written by hand define what a missing value means. Fitted weights assume the field.
        boolean countsOnThem = model.scorer() instanceof CandidateScorer
                && (model.provenance().isPresent() || basisOf(model).isPresent())
                && total(absent.stream(), importance) > NEGLIGIBLE * total(importance.keySet().stream(), importance);
        if (!countsOnThem || (present.isEmpty() && standIns.isEmpty())) {
            warnings.accept(lack + ", so those values count as missing.");
            return model;
        }
        Basis basis = basisOf(model)
                .orElseThrow(() -> new InputException(lack + ", which its scores depend on. Add "
                        + (absent.size() == 1 ? "that column" : "those columns")
                        + ", give a column that label if it is there under another name, or train on this data."));
        List<String> fields = Stream.concat(present.stream(), standIns.stream()).toList();
        warnings.accept(lack + ", which its weights and threshold depend on. They are set aside, and "
                + Wording.quoteAll(fields) + (fields.size() == 1 ? " is" : " are") + " matched as with no model.");
        return model.withScorer(priorAlone(basis, fields, dataset)).withThreshold(Pipeline.EVEN_ODDS);
    }

    /** Fields keep the types that they had in training, which the user may have chosen. */
    private static EvidenceModel priorAlone(Basis basis, List<String> fields, Dataset dataset) {
        Schema found = Schema.of(dataset);
        List<FieldType> types = fields.stream()
                .map(field -> basis.fieldTypes().getOrDefault(field, found.type(dataset.fieldIndex(field))))
                .toList();
        return EvidenceModel.priorAlone(
                fields, new Schema(basis.schemaOf(dataset).kind(), types));
    }

    /** The columns that hold in parts a full name that is absent, or whole a name whose parts are. */
    private static List<String> otherFormsOfNames(List<String> absent, Dataset dataset, TrainedFields trained) {
        List<String> forms = new ArrayList<>(absent.isEmpty() ? List.of() : unknown(dataset, trained.names()));
        if (!forms.isEmpty()) {
            Schema schema = Schema.of(dataset);
            forms.removeIf(column -> absent.stream()
                    .noneMatch(field -> trained.isWholeOrPartOf(field, schema.type(dataset.fieldIndex(column)))));
        }
        return forms;
    }

    private static List<String> unknown(Dataset dataset, Set<String> fields) {
        Set<String> known = fields.stream().map(Folding::nameKey).collect(Collectors.toSet());
        return dataset.fields().stream()
                .filter(field -> !known.contains(Folding.nameKey(field)))
                .toList();
    }

    private static double total(Stream<String> fields, Map<String, Double> importance) {
        return fields.mapToDouble(field -> importance.getOrDefault(field, 0.0)).sum();
    }

    private static TrainedFields trainedFields(Model model) {
        return new TrainedFields(
                model.scorer().importance().keySet(),
                model.aliases(),
                model.provenance().map(Provenance::signatures).orElse(Map.of()),
                basisOf(model).map(Basis::fieldTypes).orElse(Map.of()));
    }

    private static Optional<Basis> basisOf(Model model) {
        return model.scorer() instanceof EvidenceModel evidence
                ? Optional.ofNullable(evidence.prior())
                : Optional.empty();
    }
}
