package likeness.synthetic;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small changes to text that lose little or nothing. */
final class Text {
    private static final Pattern MARKS = Pattern.compile("\\p{M}");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N} ]");

    private Text() {}

    static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    static String label(Enum<?> constant) {
        return lower(constant.name()).replace('_', '-');
    }

    static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    static String initial(String text) {
        return text.isEmpty() ? "" : text.substring(0, 1);
    }

    static String capitalise(String text) {
        return text.isEmpty() ? "" : upper(initial(text)) + text.substring(1);
    }

    static String titleCase(String text) {
        return eachWord(text, Text::capitalise);
    }

    static String eachWord(String text, UnaryOperator<String> change) {
        return words(text).stream().map(change).collect(Collectors.joining(" "));
    }

    /** The first letters of the capitalised words. */
    static String acronym(String text) {
        return words(text).stream()
                .filter(word -> !word.isEmpty() && Character.isUpperCase(word.charAt(0)))
                .map(Text::initial)
                .collect(Collectors.joining());
    }

    static String unaccented(String text) {
        String bare =
                MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
        return Normalizer.normalize(bare, Normalizer.Form.NFC);
    }

    static String unpunctuated(String text) {
        return PUNCTUATION.matcher(text).replaceAll("");
    }

    /** The lower-case Latin letters and the digits, as in a web address. */
    static String slug(String text) {
        StringBuilder slug = new StringBuilder();
        lower(unaccented(text))
                .chars()
                .filter(c -> c < 128 && Character.isLetterOrDigit(c))
                .forEach(slug::appendCodePoint);
        return slug.toString();
    }

    /** Replaces the text, or else each of its words, by another form from a table that has one. */
    static String vary(String text, String table, Dice dice) {
        List<String> forms = Words.forms(table, text);
        if (!forms.isEmpty()) {
            return dice.favour(forms);
        }
        return text.contains(" ") ? eachWord(text, word -> vary(word, table, dice)) : text;
    }

    static String decimal(double value, int places) {
        return java.math.BigDecimal.valueOf(value)
                .setScale(places, java.math.RoundingMode.HALF_UP)
                .toPlainString();
    }
}
