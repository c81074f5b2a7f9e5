package likeness.compare.types;

/** Dates and years. A column's notation has put most into the order year, month, day already. */
final class Dates implements Comparison {
    private static final int YEAR_DIGITS = 4;
    private static final int COMPACT_DIGITS = 8;
    private static final int FEW_YEARS = 3;
    private static final int GENERATION = 16;
    private static final int CENTURY = 100;

    private final WordMatch words = new WordMatch();
    private final Span one = new Span();
    private final Span other = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        int digits = written.wholeEnd(0);
        boolean isCompact = written.count() == 1
                && digits == COMPACT_DIGITS
                && written.leadingDigits(0) == digits
                && written.first(0) >= '1'
                && written.first(0) <= '2';
        if (isCompact) {
            for (int from = 0, to = YEAR_DIGITS; from < digits; from = to, to += 2) {
                standard.begin('-');
                standard.append(written.chars(), from, to);
            }
        } else if (written.count() > 1 && isYear(written, 0) && written.isUnspaced(1)) {
            addNumbers(written, standard);
        } else {
            Codes.addWhole(written, 0, standard);
        }
    }

    /** Drops the signs for year, month and day that follow each number in East Asian dates. */
    private static void addNumbers(Words written, Words standard) {
        for (int word = 0; word < written.count(); word++) {
            if (written.isDigits(word)) {
                standard.add('-', written.length(word) == 1 ? "0" : "");
                standard.append(written.chars(), written.start(word), written.end(word));
            }
        }
    }

    @Override
    public long compare(Words a, Words b) {
        long typo =
                Finding.ONE_TYPO.when(one.whole(a).length() == other.whole(b).length() && one.isWithin(1, other));
        int yearOfA = findYear(a);
        int yearOfB = findYear(b);
        if (yearOfA == a.count() || yearOfB == b.count() || (isShortYear(a) && isShortYear(b))) {
            return typo | words.compare(a, b);
        }
        long years = yearsApart(a, b);
        long monthA = part(a, yearOfA, 1);
        long monthB = part(b, yearOfB, 1);
        long dayA = part(a, yearOfA, 2);
        long dayB = part(b, yearOfB, 2);
        boolean isSameMonth = monthA == monthB;
        boolean isVaguer =
                (monthA <= 1 && dayA <= 1) || (monthB <= 1 && dayB <= 1) || (isSameMonth && (dayA == 0 || dayB == 0));
        boolean areWhole = dayA > 0 && dayB > 0;
        int differing = (years == 0 ? 0 : 1) + (isSameMonth ? 0 : 1) + (dayA == dayB ? 0 : 1);
        return (areWhole ? typo : 0)
                | distance(years).bit()
                | Finding.ONLY_THE_YEAR.when(years == 0 && isVaguer)
                | Finding.ONE_PART_DIFFERENT.when(areWhole && differing == 1)
                | Finding.DAY_AND_MONTH_SWAPPED.when(years == 0 && !isSameMonth && monthA == dayB && dayA == monthB);
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return switch (finding) {
            case FEW_YEARS_APART, MANY_YEARS_APART, GENERATION_APART -> finding.say(Long.toString(yearsApart(a, b)));
            default -> words.say(finding, a, b);
        };
    }

    private static Finding distance(long years) {
        if (years <= 1) {
            return years == 0 ? Finding.SAME_YEAR : Finding.ONE_YEAR_APART;
        }
        if (years <= FEW_YEARS) {
            return Finding.FEW_YEARS_APART;
        }
        return years < GENERATION ? Finding.MANY_YEARS_APART : Finding.GENERATION_APART;
    }

    private static long yearsApart(Words a, Words b) {
        long apart = Math.abs(a.number(findYear(a)) - b.number(findYear(b)));
        return isShortYear(a) || isShortYear(b) ? Math.min(apart % CENTURY, CENTURY - apart % CENTURY) : apart;
    }

    private static boolean isShortYear(Words date) {
        return date.count() == 1 && date.isDigits(0) && date.length(0) <= 2;
    }

    private static int findYear(Words date) {
        int word = 0;
        while (word < date.count() && !isYear(date, word) && !isShortYear(date)) {
            word++;
        }
        return word;
    }

    private static boolean isYear(Words date, int word) {
        return date.leadingDigits(word) == YEAR_DIGITS;
    }

    /** The month or the day, or 0 if the date has none. */
    private static long part(Words date, int year, int after) {
        int word = year + after;
        return word < date.count() && date.isJoined(word) && date.length(word) <= 2 ? date.number(word) : 0;
    }
}
