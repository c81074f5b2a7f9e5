package likeness.compare;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import likeness.compare.types.Placeholders;
import likeness.compare.types.TypedComparer;
import likeness.store.FieldType;
import likeness.text.FoldedWords;
import likeness.text.Folding;
import likeness.text.Signs;

/**
 * Tells when two texts spell one value, such as one phone number with and without its country code. It is stricter
 * than a model's comparison: a nickname or a typo is another value. One instance serves one thread.
 */
public final class Spellings {
    /** The types whose standard form drops nothing that tells two values apart. */
    private static final Set<FieldType> STANDARDISED = Set.of(
            FieldType.PHONE,
            FieldType.DATE,
            FieldType.BIRTH_DATE,
            FieldType.SEX,
            FieldType.POSTCODE,
            FieldType.PLACE,
            FieldType.ADDRESS);

    /** The types whose listed placeholders, such as "tbd" and "not known", mean the same in any column. */
    private static final List<FieldType> WITH_GENERAL_PLACEHOLDERS = List.of(FieldType.IDENTIFIER, FieldType.ADDRESS);

    private static final Pattern ONE_KEY_HELD_DOWN = Pattern.compile("(\\d)\\1{5,}|x{3,}");
    private static final Pattern DEFAULT_NUMBER = Pattern.compile("0+|9{4,}|" + Signs.MINUS + "1");

    private final TypedComparer types = new TypedComparer();
    private final FoldedWords words = new FoldedWords();

    /** A hash that all spellings of the value share. The text must be in its column's standard notation. */
    public long key(FieldType type, String text) {
        if (type == FieldType.EMAIL) {
            // Punctuation counts: ann.lee and annlee are two mailboxes.
            long hash = 0;
            String address = Folding.fold(text).replace("mailto:", "").replace(" ", "");
            for (int i = 0; i < address.length(); i++) {
                hash = FoldedWords.extendHash(hash, address.charAt(i));
            }
            return hash;
        }
        words.fold(text);
        return STANDARDISED.contains(type) ? types.standardise(type, words).hash() : words.hash();
    }

    /** Whether the text stands for "not known", as 1900-01-01, 000-000-0000 and none@none.com do. */
    public boolean isPlaceholder(FieldType type, String text) {
        words.fold(text);
        String joined = words.joined();
        // A lone 0 may well be a code.
        return joined.length() > 1
                && (ONE_KEY_HELD_DOWN.matcher(joined).matches()
                        || isListed(text.indexOf('@') > 0 ? FieldType.EMAIL : type)
                        || WITH_GENERAL_PLACEHOLDERS.stream().anyMatch(this::isListed));
    }

    /** The same, or a number that programs fill in by default, such as 0, -1 or 9999. */
    public boolean mayBePlaceholder(FieldType type, String text) {
        return isPlaceholder(type, text)
                || DEFAULT_NUMBER.matcher(words.joined()).matches();
    }

    private boolean isListed(FieldType type) {
        return type == FieldType.EMAIL
                ? Placeholders.contains(type, words, types.standardise(type, words))
                : Placeholders.contains(type, words);
    }
}
