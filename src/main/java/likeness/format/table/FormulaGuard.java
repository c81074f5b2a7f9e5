package likeness.format.table;

import java.util.regex.Pattern;

/**
 * Puts an apostrophe before whatever a spreadsheet would run as a formula when it opens a text file.
 *
 * @param separator the file's own, which quotes protect
 * @param guardsPhones whether +1-555-123-4567, which Excel takes for a subtraction, gets one too
 */
record FormulaGuard(char separator, boolean guardsPhones) {
    /** East Asian spreadsheets take the full-width signs as well. */
    private static final String SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20";

    private static final Pattern NUMBER_OR_PHONE = Pattern.compile("[-+][-\\d .,()/]*|[-+][\\d.]+[eE][-+]?\\d+");
    private static final Pattern CALCULATION = Pattern.compile("[-+][( ]*[\\d.,]+[) ]*[-/][-\\d .,()/]*");

    /** A sign that stands apart, as in a list of points, before text that calls no function, program or sheet. */
    private static final Pattern PROSE = Pattern.compile("(\\s+[-+@]|[-+@]\\s)[^(|!]*");

    String guard(String text) {
        boolean starts = !text.isEmpty() && (text.charAt(0) == '\t' || text.charAt(0) == '\r' || isFormula(text));
        String guarded = guardPieces(text);
        return starts ? "'" + guarded : guarded;
    }

    /** A spreadsheet that expects another separator overlooks the quotes, and starts a cell in the middle of the text. */
    private String guardPieces(String text) {
        int end = nextBreak(text, 0);
        if (end == text.length()) {
            return text;
        }
        StringBuilder guarded = new StringBuilder().append(text, 0, end);
        while (end < text.length()) {
            int start = end + 1;
            guarded.append(text.charAt(end));
            end = nextBreak(text, start);
            String piece = text.substring(start, end);
            String unquoted = piece.replace("\"", "");
            boolean runs = isFormula(unquoted) && !PROSE.matcher(unquoted).matches();
            guarded.append(runs ? "'" : "").append(piece);
        }
        return guarded.toString();
    }

    private int nextBreak(String text, int from) {
        for (int at = from; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c <= ';' && c != separator && (c == ';' || c == ',' || c == '\t' || c == '\n' || c == '\r')) {
                return at;
            }
        }
        return text.length();
    }

    private boolean isFormula(String text) {
        String shown = text.strip();
        return !shown.isEmpty()
                && SIGNS.indexOf(shown.charAt(0)) >= 0
                && (!NUMBER_OR_PHONE.matcher(shown).matches()
                        || (guardsPhones && CALCULATION.matcher(shown).matches()));
    }
}
