package likeness.learn.rules;

import java.util.List;
import likeness.ga.Breeding;

/** A run of a rule learner. */
public interface RuleBreeding extends Breeding {
    /** The rules of the last generation, with their classes and strengths. */
    List<Rule> population();

    /** The list's rules, with their strengths. */
    List<Rule> withStrengths(DecisionList list);

    /** The list to score pairs with, in which rules of one class may differ in how sure they are. */
    DecisionList best();

    /** The list to class rows with. */
    DecisionList shortest();
}
