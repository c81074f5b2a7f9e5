package likeness.lab.sweep;

import org.jspecify.annotations.Nullable;

/**
 * One variant with one seed.
 *
 * @param variant an index into the plan's variants
 * @param curve the progress of the run on the whole training set
 * @param heldBack the quality of a second run, scored on entities that it was not trained on
 * @param test the quality of the first run's model on the test set
 */
public record SweepRun(
        int variant,
        long seed,
        SweepCurve curve,
        @Nullable Quality heldBack,
        @Nullable Quality test) {}
