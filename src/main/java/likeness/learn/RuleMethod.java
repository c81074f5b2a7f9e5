package likeness.learn;

/** The rule learners that a user can choose. */
public enum RuleMethod {
    /** The textbook's operators, with successive covering and pruning. */
    COVERING,
    /** Kantardzic's learner with nothing added. */
    TEXTBOOK
}
