package likeness.experiment.run;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.training.Matcher;
import likeness.training.Provenance;
import likeness.training.Settings;

/**
 * A model in the run list, with how it came about.
 *
 * @param number unique in its project
 * @param marks by the key of each labelled set that the model has been measured on
 */
public record Run(
        int number, String name, Origin origin, Matcher matcher, Course course, long millis, Map<String, Marks> marks) {
    /** Where a model came from. */
    public enum Origin {
        TRAINED,
        /** Trained because a setting moved; the next such run replaces it. */
        PREVIEW,
        /** Read from a model file, or learned without truth. */
        ADOPTED
    }

    public Run {
        marks = Collections.unmodifiableMap(new TreeMap<>(marks));
    }

    public Optional<Settings> settings() {
        return matcher.provenance().map(Provenance::settings);
    }

    public Run withMarks(String set, Marks measured) {
        Map<String, Marks> more = new HashMap<>(marks);
        more.put(set, measured);
        return new Run(number, name, origin, matcher, course, millis, more);
    }

    /** Whether the other run went the same way, to the last digit, and ended on the same model. */
    public boolean agreesWith(Course otherCourse, Matcher other) {
        return course.equals(otherCourse)
                && matcher.model().equals(other.model())
                && matcher.threshold() == other.threshold();
    }
}
