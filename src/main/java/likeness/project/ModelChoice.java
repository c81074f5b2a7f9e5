package likeness.project;

import java.util.Optional;
import likeness.learn.Model;

/** Where a job's model comes from. */
public sealed interface ModelChoice {
    ModelChoice FROM_DATA = new FromData(Optional.empty());

    /**
     * Learned from the data alone, and taught by the answers.
     *
     * @param learned what that gave last time, which serves for as long as the data stays the same
     */
    record FromData(Optional<Model> learned) implements ModelChoice {}

    /** Trained or loaded. Answers bind its clusters, and teach it nothing. */
    record Given(Model model) implements ModelChoice {}
}
