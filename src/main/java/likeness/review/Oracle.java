package likeness.review;

import likeness.truth.Answer;

/** Whoever answers a review's questions: a person, or a truth file that stands in for one. */
public interface Oracle {
    /** Whether two profiles describe the same entity; {@link Answer#UNKNOWN} is "unsure". */
    Answer answer(int left, int right);
}
