package likeness.lab.sweep;

import org.jspecify.annotations.Nullable;

/**
 * One variant with one seed.
 *
 * @param variant an index into the plan's variants
 * @param curve of the run on the whole training set, which training with these settings and this seed repeats
 * @param heldBack of a second run, without the entities that it is scored on
 * @param test of the first run's model
 */
public record SweepRun(
        int variant,
        long seed,
        SweepCurve curve,
        @Nullable Quality heldBack,
        @Nullable Quality test) {}
