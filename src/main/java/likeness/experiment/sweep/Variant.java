package likeness.experiment.sweep;

import java.util.List;
import likeness.training.Setting;
import likeness.training.Settings;

/**
 * One thing that a sweep compares: a combination of the varied settings, or a baseline.
 *
 * @param values one for each axis; empty for a baseline
 * @param settings all of them, with the sweep's first seed
 */
public record Variant(String name, Purpose purpose, List<String> values, Settings settings) {
    /** Why a variant is in the sweep. */
    public enum Purpose {
        VARIED,
        /** The same population and length, with every generation drawn at random. */
        RANDOM_SEARCH,
        /** The cosine model with every weight at 1, and no search. */
        EQUAL_WEIGHTS
    }

    public boolean isBaseline() {
        return purpose != Purpose.VARIED;
    }

    public Settings withSeed(long seed) {
        return settings.with(Setting.SEED, Long.toString(seed));
    }
}
