package likeness.compare.types;

/** Amounts and counts, with their sign; 3:15 is 195 seconds. A value that is more than one number is compared by its words. */
final class Numbers implements Comparison {
    private final WordMatch words = new WordMatch();

    @Override
    public void standardise(Words written, Words standard) {
        if (isNumber(written)) {
            Decimals.add(written, 0, standard);
        } else if (isDuration(written)) {
            long seconds = 0;
            for (int word = 0; word < written.count(); word++) {
                seconds = 60 * seconds + written.number(word);
            }
            standard.add(' ', Long.toString(seconds));
        } else {
            standard.addAll(written, 0, written.count());
        }
    }

    private static boolean isDuration(Words written) {
        boolean isDuration = written.count() <= 3 && written.isDigits(0) && written.length(0) <= 3;
        for (int word = 1; isDuration && word < written.count(); word++) {
            isDuration = written.follows(word, ':') && written.isDigits(word) && written.length(word) == 2;
        }
        return isDuration;
    }

    @Override
    public long compare(Words a, Words b) {
        if (!isNumber(a) || !isNumber(b)) {
            return words.compare(a, b);
        }
        double x = Decimals.value(a, 0);
        double y = Decimals.value(b, 0);
        double apart = Math.abs(x - y);
        double share = apart / Math.max(Math.abs(x), Math.abs(y));
        return Finding.NEIGHBOURING.when(apart == 1)
                | (share <= 0.01 ? Finding.WITHIN_1_PERCENT.bit() : Finding.WITHIN_10_PERCENT.when(share <= 0.1));
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return words.say(finding, a, b);
    }

    private static boolean isNumber(Words value) {
        return value.count() == 1 && Decimals.isDecimal(value, 0);
    }
}
