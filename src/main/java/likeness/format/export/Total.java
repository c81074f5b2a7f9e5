package likeness.format.export;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.store.ProfileFile;
import likeness.store.Table;
import likeness.text.Notation;
import likeness.text.Wording;
import likeness.work.InputException;

/** Adds up the amounts of one column exactly, and refuses what has no sum. */
final class Total {
    private static final Pattern STANDARD = Pattern.compile("[-+]?\\d+(\\.\\d+)?");
    private static final Pattern CENTS = Pattern.compile("[.,]\\d\\d\\D*$");
    private static final Pattern CURRENCY = Pattern.compile("\\p{Sc}");

    /** How accountants write a negative amount. */
    private static final Pattern IN_BRACKETS = Pattern.compile("\\((.+)\\)");

    private BigDecimal sum = BigDecimal.ZERO;
    private String currency = "";

    void add(ProfileFile file, int row, int column, String written) {
        Matcher brackets = IN_BRACKETS.matcher(written.strip());
        String text = brackets.matches() ? brackets.group(1) : written.strip();
        boolean hasComma = file.uses().get(column).notation() == Notation.DECIMAL_COMMA;
        String standard = (hasComma ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT).standard(text);
        if (!STANDARD.matcher(standard).matches()) {
            throw refusal(file, row, column, written, "is no number");
        }
        Matcher sign = CURRENCY.matcher(text);
        if (sign.find()) {
            if (!currency.isEmpty() && !currency.equals(sign.group())) {
                throw refusal(file, row, column, written, "is not in " + currency + " as the rest of its cluster is");
            }
            currency = sign.group();
        }
        BigDecimal amount = new BigDecimal(standard);
        amount = CENTS.matcher(text).find()
                ? amount.setScale(Math.max(2, amount.scale()), RoundingMode.UNNECESSARY)
                : amount;
        sum = brackets.matches() ? sum.subtract(amount) : sum.add(amount);
    }

    BigDecimal sum() {
        return sum;
    }

    private static InputException refusal(ProfileFile file, int row, int column, String written, String fault) {
        Table table = file.table();
        return new InputException("Cannot sum " + Wording.quote(table.columns().get(column)) + ": "
                + Wording.quote(written) + " (" + Wording.place(table.name(), table.line(row)) + ") " + fault
                + ". Mend that cell, or choose another rule.");
    }
}
