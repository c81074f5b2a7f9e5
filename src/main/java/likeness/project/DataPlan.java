package likeness.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.file.Origin;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to open the same data again.
 *
 * @param heldBack the share of the training files' entities that form the test set; 0 if they are not split
 */
public record DataPlan(
        SetFiles training,
        @JsonSetter(nulls = Nulls.SET) @Nullable SetFiles test,
        double heldBack) {
    public DataPlan {
        if (training.files().isEmpty() || (test != null && test.files().isEmpty())) {
            throw new InputException("A set of profiles needs at least one file.");
        }
        if (!(heldBack >= 0 && heldBack < 1)) {
            throw new InputException("The share to hold back must be from 0 to below 1, not " + heldBack + ".");
        }
    }

    public static DataPlan of(SetFiles training) {
        return new DataPlan(training, null, 0);
    }

    public List<Origin> origins() {
        return Stream.concat(Stream.of(training), Stream.ofNullable(test))
                .flatMap(set -> set.origins().stream())
                .distinct()
                .toList();
    }

    /** The same plan with each file in another place. */
    public DataPlan moved(UnaryOperator<Origin> move) {
        return new DataPlan(training.moved(move), test == null ? null : test.moved(move), heldBack);
    }

    DataPlan changed(UnaryOperator<DataFile> change) {
        return new DataPlan(training.changed(change), test == null ? null : test.changed(change), heldBack);
    }
}
