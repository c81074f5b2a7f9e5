package likeness.text;

/**
 * Tells the signs that change what a value means, as in {@code -33.86}, {@code A+}, {@code C#}, {@code <5} and
 * {@code 5%}, from the same characters used as mere punctuation, as in {@code AB-12}, {@code +1 555} and
 * {@code Apt #4}.
 */
public final class Signs {
    /** Stands for any dash that is a minus, since the hyphen separates {@link FoldedWords}. */
    public static final char MINUS = '\u2212';

    /** Stands for the point of {@code .5}. */
    public static final char LEADING_POINT = '\u2024';

    static final char NONE = 0;

    private static final String DASHES = "-\u2010\u2012\u2013\u2212";
    private static final String COMPARISONS = "<>\u2264\u2265\u00b1";
    private static final String RATIOS = "%\u2030";
    private static final String SHARP_AND_FLAT = "\u266f\u266d";
    private static final String ALL = "+#*=" + MINUS + LEADING_POINT + COMPARISONS + RATIOS + SHARP_AND_FLAT;

    /** Blood groups and ratings, such as AB- and BBB-, are no longer. A dash after a longer word is a cut-off text. */
    private static final int LONGEST_GRADE = 3;

    private Signs() {}

    /** Whether a character of {@link FoldedWords} is a sign. */
    public static boolean isSign(char c) {
        return !FoldedWords.isAsciiLetterOrDigit(c) && (ALL.indexOf(c) >= 0 || isCurrency(c));
    }

    /** A quick test that rules out nearly all ASCII punctuation, given its neighbours in the text. */
    static boolean mayBeSign(int before, int c, int after) {
        return switch (c) {
            case '-' -> !FoldedWords.isAsciiLetterOrDigit(before) || !FoldedWords.isAsciiLetterOrDigit(after);
            case '.' -> before <= ' ';
            case '+', '#', '*', '<', '>', '%', '$' -> true;
            default -> false;
        };
    }

    /** The sign at this place of a text that {@link Folding} has folded, or {@link #NONE}. */
    static char at(String text, int at) {
        char c = text.charAt(at);
        if (DASHES.indexOf(c) >= 0) {
            return negatesNumber(text, at) || endsGrade(text, at) ? MINUS : NONE;
        }
        if (c == '.') {
            boolean startsNumber = at == 0 || (charAt(text, at - 1) != '.' && at(text, at - 1) != NONE);
            return startsNumber && Character.isDigit(charAt(text, at + 1)) ? LEADING_POINT : NONE;
        }
        return changesMeaning(text, at) ? c : NONE;
    }

    static boolean isCurrency(int c) {
        return Character.getType(c) == Character.CURRENCY_SYMBOL;
    }

    private static boolean changesMeaning(String text, int at) {
        char c = text.charAt(at);
        if (COMPARISONS.indexOf(c) >= 0) {
            return numberFollows(text, at, " =-+.\u2212");
        }
        if (RATIOS.indexOf(c) >= 0 || isCurrency(c)) {
            return Character.isDigit(charAt(text, skipSpaceBefore(text, at) - 1))
                    || (isCurrency(c) && numberFollows(text, at, " -.\u2212"));
        }
        return switch (c) {
            case '=' -> "<>".indexOf(charAt(text, at - 1)) >= 0 && changesMeaning(text, at - 1);
            case '+' -> isSuffixPlus(text, at) || endsGrade(text, at);
            case '#', '*' -> followsLoneLetter(text, at) && !numberFollows(text, at, "");
            default -> SHARP_AND_FLAT.indexOf(c) >= 0;
        };
    }

    /** As in {@code -5}, {@code -$5} and {@code 12.5, -3.1}, but not {@code 12-5} or {@code 12 - 5}. */
    private static boolean negatesNumber(String text, int at) {
        char before = charAt(text, at - 1);
        boolean startsWord = (" ([,;:=" + COMPARISONS).indexOf(before) >= 0 || isCurrency(before);
        return startsWord && numberFollows(text, at, ".");
    }

    /** As in {@code A-}, {@code AB -} and {@code 12.50-}, at the end of the text or of an item in a list. */
    private static boolean endsGrade(String text, int at) {
        if (at + 1 < text.length() && ",;/)".indexOf(text.charAt(at + 1)) < 0) {
            return false;
        }
        int end = skipSpaceBefore(text, at);
        int start = end;
        while (end - start <= LONGEST_GRADE && Character.isLetterOrDigit(charAt(text, start - 1))) {
            start--;
        }
        // A letter may be part of a longer text, but a number must be all of it, unlike the 123 of 555-123-.
        boolean standsAlone = start == 0 || Character.isLetter(charAt(text, start)) || charAt(text, start - 1) == '.';
        return start < end && end - start <= LONGEST_GRADE && standsAlone;
    }

    /** As in {@code 18+} and {@code C++11}, but not {@code +44} or {@code salt+pepper}. */
    private static boolean isSuffixPlus(String text, int at) {
        char before = charAt(text, at - 1);
        if (before == '+') {
            return Character.isLetterOrDigit(charAt(text, at - 2)) || Character.isLetterOrDigit(charAt(text, at - 3));
        }
        return Character.isLetterOrDigit(before) && !Character.isLetterOrDigit(charAt(text, at + 1));
    }

    private static boolean followsLoneLetter(String text, int at) {
        return Character.isLetter(charAt(text, at - 1)) && !Character.isLetterOrDigit(charAt(text, at - 2));
    }

    /** Whether a digit comes next, past at most three currency signs or skipped characters. */
    private static boolean numberFollows(String text, int at, String skipped) {
        int next = at + 1;
        while (next <= at + 3 && (skipped.indexOf(charAt(text, next)) >= 0 || isCurrency(charAt(text, next)))) {
            next++;
        }
        return Character.isDigit(charAt(text, next));
    }

    private static int skipSpaceBefore(String text, int at) {
        return charAt(text, at - 1) == ' ' ? at - 1 : at;
    }

    /** Outside the text there are spaces. */
    private static char charAt(String text, int at) {
        return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
    }
}
