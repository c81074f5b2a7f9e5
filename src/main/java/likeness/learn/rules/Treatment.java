package likeness.learn.rules;

/** How the rule learner reads a column. */
public enum Treatment {
    CATEGORIES,
    NUMBERS,
    IGNORED
}
