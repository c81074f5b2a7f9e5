package likeness.truth;

/** What is known about one pair of profiles. */
public enum Answer {
    SAME,
    DIFFERENT,
    UNKNOWN
}
