package likeness.learn;

/** What a run optimises. Figures of different objectives cannot be compared. */
public enum Objective {
    LOG_LOSS("Log-loss"),
    BALANCED_LOG_LOSS("Balanced log-loss"),
    F1("1 − pair F1"),
    AVERAGE_PRECISION("1 − average precision"),
    /** The evidence model's, over candidate pairs and with a pull towards the prior. */
    PENALISED_LOG_LOSS("Penalised log-loss"),
    LIST_STRENGTH("Strength"),
    /** The textbook's: the share of the samples that support one rule. */
    RULE_STRENGTH("Rule strength");

    private final String title;

    Objective(String title) {
        this.title = title;
    }

    /** As an axis names it. */
    public String title() {
        return title;
    }
}
