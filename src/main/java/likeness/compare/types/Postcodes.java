package likeness.compare.types;

/** Postcodes. A ZIP+4 is cut to its five digits, and leading zeros go, since spreadsheets lose them anyway. */
final class Postcodes implements Comparison {
    private static final int ZIP = 5;
    private static final int ZIP_PLUS_FOUR = 9;
    private static final int AREA = 3;

    private final Codes codes = new Codes();

    @Override
    public void standardise(Words written, Words standard) {
        int digits = written.leadingDigits(0);
        boolean isNumber = written.count() == 1 && digits == written.wholeEnd(0);
        boolean isSplitZip = written.count() == 2
                && digits == ZIP
                && written.isDigits(0)
                && written.isDigits(1)
                && written.end(1) == ZIP_PLUS_FOUR;
        if (!isSplitZip && !(isNumber && (digits <= ZIP || digits == ZIP_PLUS_FOUR))) {
            Codes.addWhole(written, 0, standard);
            return;
        }
        int end = Math.min(digits, ZIP);
        int start = 0;
        while (start < end - 1 && written.chars()[start] == '0') {
            start++;
        }
        standard.begin(' ');
        standard.append(written.chars(), start, end);
    }

    @Override
    public long compare(Words a, Words b) {
        return codes.compare(a, b) | Finding.SAME_START.when(codes.commonStart() >= AREA);
    }
}
