package likeness.lab.sweep;

import likeness.learn.Domain;
import likeness.text.Wording;
import likeness.work.InputException;

/** Reads how many seeds, folds or runs a user asks for. */
public final class Counts {
    private Counts() {}

    /** The number, or an error that starts with its name. */
    public static int parse(String name, String text, int least, int most) {
        Domain counts = new Domain.Whole(least, most, false);
        return counts.parse(text.strip())
                .map(Integer::parseInt)
                .orElseThrow(() -> new InputException(
                        name + " must be " + counts.describe() + ", not " + Wording.quote(text) + "."));
    }
}
