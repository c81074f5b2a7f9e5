package likeness.profile;

import java.util.regex.Pattern;

/** How a column spells its dates or numbers. Models see one spelling, whichever the file used. */
public enum Notation {
    PLAIN,
    DECIMAL_COMMA;

    private static final Pattern COMMA_NUMBER = Pattern.compile("[-+]?\\d+,\\d+");

    /** The value in the standard spelling, or unchanged if it is not of this notation. */
    public String standard(String value) {
        return this == DECIMAL_COMMA && COMMA_NUMBER.matcher(value.strip()).matches() ? value.replace(',', '.') : value;
    }
}
