package likeness.cli;

import java.util.Arrays;
import likeness.io.Wording;
import likeness.training.Domain;
import likeness.training.Words;
import likeness.work.InputException;

/** Reads the value of a flag that names one constant of an enum. */
final class Choices {
    private Choices() {}

    static <E extends Enum<E>> E parse(Class<E> type, String flag, String text) {
        Domain domain = new Domain.Choice(
                Arrays.stream(type.getEnumConstants()).map(Words::of).toList());
        return Words.parse(
                type,
                domain.parse(text)
                        .orElseThrow(() -> new InputException(
                                flag + " must be " + domain.describe() + ", not " + Wording.quote(text) + ".")));
    }
}
