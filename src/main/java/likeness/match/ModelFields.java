package likeness.match;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.schema.Alignment;
import likeness.store.Dataset;
import likeness.text.Folding;
import likeness.work.InputException;

/** Lines a dataset's columns up with the fields that a model was trained on. */
public final class ModelFields {
    private ModelFields() {}

    /** The dataset with its columns read as in training. Refuses one that shares no field with the model. */
    public static Dataset align(Model model, Dataset dataset) {
        Dataset aligned = linedUp(model, dataset);
        if (!sharesAField(model, aligned)) {
            throw new InputException("The model knows none of the data's labels. It has "
                    + String.join(", ", fieldsOf(model)) + "; the data has " + String.join(", ", aligned.fields())
                    + ". Rename the columns, or train on this data.");
        }
        return aligned;
    }

    /** Whether {@link #align} would accept the dataset. */
    public static boolean canAlign(Model model, Dataset dataset) {
        return sharesAField(model, linedUp(model, dataset));
    }

    /** The fields of an aligned dataset that the model did not see in training, and so gives no weight. */
    public static List<String> unseen(Model model, Dataset aligned) {
        Set<String> known = fieldsOf(model).stream().map(Folding::nameKey).collect(Collectors.toSet());
        return aligned.fields().stream()
                .filter(field -> !known.contains(Folding.nameKey(field)))
                .toList();
    }

    private static Dataset linedUp(Model model, Dataset dataset) {
        return Alignment.withModel(
                dataset,
                fieldsOf(model),
                model.aliases(),
                model.provenance().map(Provenance::signatures).orElse(Map.of()));
    }

    private static boolean sharesAField(Model model, Dataset aligned) {
        return fieldsOf(model).stream().anyMatch(field -> aligned.fieldIndex(field) >= 0);
    }

    private static Set<String> fieldsOf(Model model) {
        return model.scorer().importance().keySet();
    }
}
