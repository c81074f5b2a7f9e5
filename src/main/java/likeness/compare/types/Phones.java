package likeness.compare.types;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import java.util.Optional;
import likeness.text.FoldedWords;

/** Phone numbers, as their national digits. An extension or a second number is a further word. */
final class Phones implements Comparison {
    private static final int SHORTEST = 6;
    private static final int LOCAL_DIGITS = 7;
    private static final int NORTH_AMERICAN_DIGITS = 10;
    private static final int EXTENSION_DIGITS = 2;

    private final StringBuilder digits = new StringBuilder();
    private final Span one = new Span();
    private final Span other = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        digits.setLength(0);
        boolean hasPlus = false;
        for (int word = 0; word < written.count(); word++) {
            if (written.follows(word, ',') || written.follows(word, ';') || written.follows(word, '/')) {
                addIfWhole(hasPlus, standard);
            }
            hasPlus = written.follows(word, '+') || (hasPlus && !digits.isEmpty());
            for (int i = written.start(word), end = written.wholeEnd(word); i < end; i++) {
                char c = written.chars()[i];
                if (FoldedWords.isDigit(c)) {
                    digits.append(c);
                } else if (Character.isLetter(c)) {
                    addIfWhole(hasPlus, standard);
                }
            }
        }
        addIfWhole(hasPlus, standard);
        if (standard.count() > 0 && !digits.isEmpty()) {
            addDigits(0, standard);
        }
    }

    private void addIfWhole(boolean hasPlus, Words standard) {
        if (digits.length() - leadingZeros() < SHORTEST) {
            return;
        }
        int exitCode = exitCodeLength();
        if (hasPlus || exitCode > 0) {
            removeCountryCode(exitCode);
        }
        // The 0 or, in North America, the 1 that is dialled before an area code.
        int trunk = leadingZeros();
        boolean hasOne = digits.length() - trunk == NORTH_AMERICAN_DIGITS + 1 && digits.charAt(trunk) == '1';
        addDigits(hasOne && digits.charAt(trunk + 1) != '0' ? trunk + 1 : trunk, standard);
    }

    private void addDigits(int from, Words standard) {
        standard.begin(',');
        for (int i = from; i < digits.length(); i++) {
            standard.append(digits.charAt(i));
        }
        digits.setLength(0);
    }

    private int leadingZeros() {
        int zeros = 0;
        while (zeros < digits.length() - 1 && digits.charAt(zeros) == '0') {
            zeros++;
        }
        return zeros;
    }

    /** The 00 or 011 that is dialled to leave a country. Shorter numbers that start so have an area code there. */
    private int exitCodeLength() {
        if (digits.length() <= NORTH_AMERICAN_DIGITS + 1 || digits.charAt(0) != '0') {
            return 0;
        }
        if (digits.charAt(1) == '0') {
            return 2;
        }
        return digits.charAt(1) == '1' && digits.charAt(2) == '1' && digits.length() > NORTH_AMERICAN_DIGITS + 2
                ? 3
                : 0;
    }

    private void removeCountryCode(int exitCode) {
        if (digits.charAt(exitCode) == '1') {
            digits.delete(0, exitCode + 1);
        } else {
            CountryCodes.national(digits.substring(exitCode))
                    .ifPresent(national -> digits.replace(0, digits.length(), national));
        }
    }

    @Override
    public long compare(Words a, Words b) {
        if (one.of(a, 0).isSame(other.of(b, 0)) && a.count() > 1 && b.count() > 1) {
            return Finding.NEIGHBOURING.bit();
        }
        long found = 0;
        for (int i = 0; i < a.count(); i++) {
            for (int j = 0; j < b.count(); j++) {
                found |= Math.min(a.length(i), b.length(j)) < SHORTEST ? 0 : compare(one.of(a, i), other.of(b, j));
            }
        }
        return found;
    }

    private static long compare(Span a, Span b) {
        if (a.commonEnd(b) == Math.min(a.length(), b.length())) {
            return Finding.SAME_LOCAL_NUMBER.bit();
        }
        int start = a.commonStart(b);
        boolean isNeighbour = a.length() == b.length() && start >= a.length() - EXTENSION_DIGITS;
        boolean isTypo = a.isWithin(1, b);
        return Finding.ONE_TYPO.when(isTypo)
                | Finding.NEIGHBOURING.when(isNeighbour)
                | Finding.SAME_LOCAL_NUMBER.when(!isTypo && a.commonEnd(b) >= LOCAL_DIGITS);
    }

    /** A class of its own, so that the library is loaded only for lists with numbers from abroad. */
    private static final class CountryCodes {
        private CountryCodes() {}

        static Optional<String> national(String international) {
            try {
                PhoneNumberUtil library = PhoneNumberUtil.getInstance();
                return Optional.of(library.getNationalSignificantNumber(library.parse("+" + international, "ZZ")));
            } catch (NumberParseException notANumber) {
                return Optional.empty();
            }
        }
    }
}
