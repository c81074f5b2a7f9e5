package likeness.lab.run;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.learn.Settings;

/**
 * A model in the run list, with how it came about.
 *
 * @param number unique in its project
 * @param metrics by the key of each labelled set that the model has been measured on
 */
public record Run(
        int number, String name, Origin origin, Model model, Course course, long millis, Map<String, Metrics> metrics) {
    public static final String LEARNED_NAME = "From the data";

    /** Where a model came from. */
    public enum Origin {
        TRAINED,
        /** Trained because a setting moved; the next such run replaces it. */
        PREVIEW,
        /** Read from a model file. */
        ADOPTED,
        /** Learned from the data alone, so that answers can teach it further. */
        LEARNED;

        /** Whether the genetic algorithm made the model in this project. */
        public boolean isBred() {
            return this == TRAINED || this == PREVIEW;
        }
    }

    public Run {
        metrics = Collections.unmodifiableMap(new TreeMap<>(metrics));
    }

    public Optional<Settings> settings() {
        return model.provenance().flatMap(Provenance::settings);
    }

    public Run withMetrics(String set, Metrics measured) {
        Map<String, Metrics> more = new HashMap<>(metrics);
        more.put(set, measured);
        return new Run(number, name, origin, model, course, millis, more);
    }

    /** Whether the other run went the same way, to the last digit, and ended on the same model. */
    public boolean agreesWith(Course otherCourse, Model other) {
        return course.agreesWith(otherCourse)
                && model.scorer().equals(other.scorer())
                && model.threshold() == other.threshold();
    }
}
