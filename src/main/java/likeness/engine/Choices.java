package likeness.engine;

import java.util.Arrays;
import likeness.learn.Domain;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.work.InputException;

/** Reads the value of a flag or an option that names one constant of an enum. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E>> E parse(Class<E> type, String flag, String text) {
        Domain domain = new Domain.Choice(
                Arrays.stream(type.getEnumConstants()).map(EnumNames::of).toList());
        return EnumNames.parse(
                type,
                domain.parse(text)
                        .orElseThrow(() -> new InputException(
                                flag + " must be " + domain.describe() + ", not " + Wording.quote(text) + ".")));
    }
}
