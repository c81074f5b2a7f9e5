package likeness.lab.sweep;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One variant with one seed.
 *
 * @param variant an index into the plan's variants
 * @param curve the progress of the run on the whole training set
 * @param heldBack the quality of a second run, scored on entities that it was not trained on
 * @param test the quality of the first run's model on the test set
 * @param byLabels the held-back quality after training on each of the plan's numbers of labels, as far as the data has so many
 */
public record SweepRun(
        int variant,
        long seed,
        SweepCurve curve,
        @Nullable Quality heldBack,
        @Nullable Quality test,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Quality> byLabels) {}
