package likeness.engine;

/** What a set of profiles is for. Only a training set's truth may change how its columns are read. */
public enum Slot {
    TRAINING,
    TEST
}
