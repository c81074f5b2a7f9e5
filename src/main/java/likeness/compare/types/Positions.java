package likeness.compare.types;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import likeness.text.FoldedWords;
import likeness.text.Signs;
import likeness.text.Wording;

/** Latitudes, longitudes or both, in decimal degrees. South and west are negative. */
final class Positions implements Comparison {
    private static final double KM_PER_DEGREE = 111.2;
    private static final double FULL_CIRCLE = 360;

    private final Words number = new Words();

    @Override
    public void standardise(Words written, Words standard) {
        for (int word = 0; word < written.count(); word++) {
            if (!written.hasDigit(word)) {
                continue;
            }
            int first = word;
            // Folding takes the points of "51.5,-0.12" for those of a date, and parts the words there.
            word += word + 1 < written.count() && isFraction(written, word + 1) ? 1 : 0;
            int end = written.end(word);
            char side = written.chars()[end - 1];
            if (!FoldedWords.isDigit(side)) {
                end--;
            } else if (word + 1 < written.count() && written.length(word + 1) == 1) {
                side = written.first(word + 1);
            }
            number.clear();
            number.begin(' ');
            if ((side == 's' || side == 'w') && written.first(first) != Signs.MINUS) {
                number.append(Signs.MINUS);
            }
            for (int i = written.start(first); i < end; i++) {
                if (word > first && i == written.start(word)) {
                    number.append('.');
                }
                number.append(written.chars()[i]);
            }
            if (!Decimals.isDecimal(number, 0)) {
                standard.clear();
                return;
            }
            Decimals.add(number, 0, standard);
        }
    }

    /** The cells of two grids, of about 10 km and 1 km, so that nearby positions are found under one key. */
    @Override
    public void addTerms(Words standard, CharArrayList terms) {
        for (int cellsPerDegree = 10; cellsPerDegree <= 100 && isPosition(standard); cellsPerDegree *= 10) {
            terms.add((char) ('0' + cellsPerDegree / 100));
            for (int word = 0; word < standard.count(); word++) {
                long cell = Math.round((Decimals.value(standard, word) + FULL_CIRCLE) * cellsPerDegree);
                for (terms.add('.'); cell > 0; cell /= 10) {
                    terms.add((char) ('0' + cell % 10));
                }
            }
            terms.add(cellsPerDegree == 10 ? ' ' : '.');
        }
    }

    private static boolean isFraction(Words written, int word) {
        return written.isJoined(word) && written.follows(word, '.') && written.leadingDigits(word) > 0;
    }

    @Override
    public long compare(Words a, Words b) {
        if (a.count() != b.count() || !isPosition(a) || !isPosition(b)) {
            return 0;
        }
        double km = kilometres(a, b);
        if (km <= 10) {
            return (km <= 1 ? Finding.WITHIN_1_KM : Finding.WITHIN_10_KM).bit();
        }
        return (km <= 100 ? Finding.WITHIN_100_KM : Finding.FAR_APART).bit();
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        double km = kilometres(a, b);
        return finding.say(km < 1 ? Math.round(1000 * km) + " m" : Wording.number(Math.round(km)) + " km");
    }

    private static boolean isPosition(Words value) {
        return value.count() <= 2 && Decimals.isDecimal(value, 0) && Decimals.isDecimal(value, value.count() - 1);
    }

    /** On a flat map, which is close enough up to 100 km. A longitude alone counts as it would at the equator. */
    private static double kilometres(Words a, Words b) {
        double first = degreesApart(a, b, 0);
        if (a.count() == 1) {
            return KM_PER_DEGREE * first;
        }
        double latitude = Math.toRadians((Decimals.value(a, 0) + Decimals.value(b, 0)) / 2);
        double second = degreesApart(a, b, 1) * Math.cos(latitude);
        return KM_PER_DEGREE * Math.sqrt(first * first + second * second);
    }

    private static double degreesApart(Words a, Words b, int word) {
        double apart = Math.abs(Decimals.value(a, word) - Decimals.value(b, word));
        return Math.min(apart, Math.abs(FULL_CIRCLE - apart));
    }
}
