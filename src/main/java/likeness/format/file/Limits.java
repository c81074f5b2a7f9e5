package likeness.format.file;

import likeness.text.Wording;
import likeness.work.InputException;

/** The most that Likeness reads. Each is far above real data, and input past one is refused as soon as it is met. */
public final class Limits {
    public static final int VALUE_LENGTH = 100_000;
    public static final int COLUMNS = 5_000;
    public static final int VALUES_PER_PROFILE = 20_000;
    public static final int ROWS = 100_000_000;
    public static final int JSON_NESTING = 32;
    public static final long WORKBOOK_BYTES = 2_000_000_000L;
    public static final long MODEL_BYTES = 50_000_000;

    private Limits() {}

    public static InputException tooLong(String place) {
        return exceeded(place, "a value has more than %s characters", VALUE_LENGTH);
    }

    public static InputException tooManyColumns(String place) {
        return exceeded(place, "there are more than %s columns or labels", COLUMNS);
    }

    public static InputException tooManyValues(String place) {
        return exceeded(place, "a profile has more than %s values", VALUES_PER_PROFILE);
    }

    public static InputException tooManyRows(String file) {
        return exceeded(file, "there are more than %s rows", ROWS);
    }

    public static InputException unpacksTooFar(String file, long limit) {
        return exceeded(file, "it unpacks to more than %s bytes", limit);
    }

    /** The refusal of input past a limit, where {@code what} has a {@code %s} for the limit. */
    public static InputException exceeded(String place, String what, long limit) {
        return new InputException(place + ": " + what.replace("%s", Wording.number(limit)) + ", which is the limit.");
    }
}
