package likeness.schema;

import java.util.Locale;
import java.util.Set;
import likeness.text.FoldedWords;

/** Finds the traits that lie in a value's digits and punctuation. */
final class ShapeTraits {
    private static final int LONGEST_TITLE = 150;
    private static final int FIRST_YEAR = 1500;
    private static final int LAST_YEAR = 2100;

    /** Masks of the postcodes of Britain, Canada, the Netherlands, the USA, Portugal, Brazil, Japan and Poland. */
    private static final Set<String> POSTCODES = Set.of(
            "a99aa",
            "a999aa",
            "aa99aa",
            "aa999aa",
            "a9a9aa",
            "aa9a9aa",
            "a9a9a9",
            "9999aa",
            "99999-9999",
            "9999-999",
            "99999-999",
            "99-999");

    private static final Set<String> FILE_ENDINGS = Set.of("csv", "tsv", "txt", "xls", "xlsx", "json", "xml", "dat");

    private final String text;
    private final Words words;
    private final Set<Trait> traits;

    /** The text without its spaces, with 9 for each digit and a for each letter. */
    private final String mask;

    private int digits;
    private int letters;
    private int hexLetters;
    private int spaces;

    private ShapeTraits(String value, Words words, Set<Trait> traits) {
        this.text = value.toLowerCase(Locale.ROOT);
        this.words = words;
        this.traits = traits;
        StringBuilder masked = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (FoldedWords.isDigit(c)) {
                digits++;
                masked.append('9');
            } else if (Character.isLetter(c)) {
                letters++;
                hexLetters += c <= 'f' ? 1 : 0;
                masked.append('a');
            } else if (c == ' ') {
                spaces++;
            } else {
                masked.append(c);
            }
        }
        this.mask = masked.toString();
    }

    /** {@code value}: in the standard spelling of dates and numbers. */
    static void find(String value, Words words, Set<Trait> traits) {
        ShapeTraits shape = new ShapeTraits(value, words, traits);
        shape.note(Trait.LOWER_CASE, value.equals(shape.text) && !value.equals(value.toUpperCase(Locale.ROOT)));
        shape.findSize();
        shape.findInternet();
        if (shape.digits > 0) {
            shape.findNumber();
            shape.findDate();
            shape.findCodes();
        }
    }

    /** The plain number that the text is, or NaN. */
    static double number(String text) {
        int digits = 0;
        int points = 0;
        for (int at = text.startsWith("-") ? 1 : 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (FoldedWords.isDigit(c)) {
                digits++;
            } else if ((c != '.' && c != ',') || ++points > 1) {
                return Double.NaN;
            }
        }
        return digits == 0 ? Double.NaN : Double.parseDouble(text.replace(',', '.'));
    }

    private void findSize() {
        note(Trait.WORDY, digits == 0 && letters > 0);
        note(Trait.HAS_DIGIT, digits > 0);
        note(Trait.ONE_WORD, digits == 0 && words.count() == 1);
        note(Trait.TINY, letters + digits <= 2 && words.count() > 0 && !words.isUnspacedAt(words.start(0)));
        note(Trait.PHRASE, spaces >= 3 && letters > digits);
        note(Trait.LONG, text.length() > LONGEST_TITLE);
    }

    private void findInternet() {
        int at = text.indexOf('@');
        note(Trait.EMAIL, at > 0 && spaces <= 2 && text.indexOf('.', at) > 0);
        int slash = text.indexOf('/');
        String host = slash < 0 ? text : text.substring(0, slash);
        int dot = host.lastIndexOf('.');
        String ending = host.substring(dot + 1);
        boolean isDotted = at < 0 && spaces == 0 && dot > 1 && ending.length() >= 2 && mask.startsWith("aa", dot + 1);
        note(Trait.FILE_NAME, FILE_ENDINGS.contains(text.substring(text.lastIndexOf('.') + 1)));
        note(Trait.REGISTERED_CODE, (text.startsWith("10.") && slash > 6) || text.contains("doi.org/"));
        note(
                Trait.WEB_ADDRESS,
                !traits.contains(Trait.FILE_NAME)
                        && !traits.contains(Trait.REGISTERED_CODE)
                        && (text.startsWith("http")
                                || text.startsWith("www.")
                                || (isDotted && (ending.length() <= 3 || ending.equals("example")))));
    }

    private void findNumber() {
        double number = number(text);
        boolean isWhole = number == Math.rint(number);
        note(Trait.NUMBER, !Double.isNaN(number));
        note(Trait.WHOLE_NUMBER, isWhole);
        note(Trait.YEAR, isWhole && number >= FIRST_YEAR && number <= LAST_YEAR);
        note(Trait.SHORT_DIGITS, isWhole && words.length(0) >= 4 && mask.startsWith("9999") && number < 1e6);
        note(Trait.DEGREES, !isWhole && Math.abs(number) <= 180);
        note(Trait.FINE_DEGREES, traits.contains(Trait.DEGREES) && mask.contains(".9999"));
        note(
                Trait.MONEY,
                Character.getType(text.charAt(0)) == Character.CURRENCY_SYMBOL
                        || Character.getType(text.charAt(text.length() - 1)) == Character.CURRENCY_SYMBOL);
        note(Trait.MEASURE, spaces == 1 && letters <= 3 && mask.contains(".9"));
        int fraction = mask.indexOf("9.99");
        note(
                Trait.COORDINATES,
                fraction >= 0
                        && mask.indexOf("9.99", fraction + 4) > 0
                        && mask.indexOf('.', mask.indexOf('.', fraction + 2) + 1) < 0
                        && (spaces > 0 || mask.contains(",") || mask.contains(";"))
                        && letters <= "point".length());
    }

    private void findDate() {
        note(
                Trait.DATE,
                mask.startsWith("9999-99-99")
                        || mask.startsWith("9999/99/99")
                        || (digits <= 14 && (mask.contains("9/99/99") || mask.contains("9/9/99")))
                        || mask.equals("99.99.9999")
                        || mask.equals("99-99-9999")
                        || (text.contains("年") && text.contains("月")));
        note(Trait.TIME_OF_DAY, mask.contains("9:99") && digits >= 9);
    }

    private void findCodes() {
        if (traits.contains(Trait.DATE) || traits.contains(Trait.COORDINATES) || traits.contains(Trait.EMAIL)) {
            return;
        }
        boolean isFraction = traits.contains(Trait.NUMBER) && !traits.contains(Trait.WHOLE_NUMBER);
        boolean isBook = digits == 13 && letters == 0 && (text.startsWith("978") || text.startsWith("979"));
        note(Trait.REGISTERED_CODE, isBook || (spaces == 0 && mask.equals("999-99-9999")));
        note(Trait.BARCODE, !isBook && digits == text.length() && digits >= 12 && digits <= 14 && hasCheckDigit());
        note(Trait.POSTCODE, POSTCODES.contains(mask) && (letters == 0 || spaces == 1));
        boolean isRange = words.count() == 2 && letters == 0 && digits <= 8;
        boolean isCompact = (spaces == 0 || digits > letters) && !words.isUnspacedAt(words.start(0));
        note(Trait.CODE, !isFraction && !isRange && isCompact && digits + letters >= 4);
        note(Trait.RANDOM_CODE, spaces == 0 && letters > 0 && letters == hexLetters && digits + letters >= 16);
        note(Trait.DIALLABLE, !isFraction && digits >= 7 && digits <= 15 && letters <= 3);
        boolean isGrouped = words.count() >= 3 && words.length(words.count() - 1) >= 2 && digits >= 9;
        note(
                Trait.PHONE,
                traits.contains(Trait.DIALLABLE)
                        && !traits.contains(Trait.REGISTERED_CODE)
                        && !mask.startsWith("a")
                        && (isGrouped
                                || mask.equals("999-9999")
                                || "+(".indexOf(text.charAt(0)) >= 0
                                || (text.startsWith("0") && digits >= 10 && digits <= 12)));
    }

    /** The last digit of a barcode brings the digits, weighed 1 and 3 in turn, to a multiple of ten. */
    private boolean hasCheckDigit() {
        int sum = 0;
        for (int at = 0; at < digits; at++) {
            sum += (text.charAt(digits - 1 - at) - '0') * (at % 2 == 0 ? 1 : 3);
        }
        return sum % 10 == 0;
    }

    private void note(Trait trait, boolean isShown) {
        if (isShown) {
            traits.add(trait);
        }
    }
}
