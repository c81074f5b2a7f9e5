package likeness.format.table;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import likeness.format.file.SafeFile;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a table as an xlsx workbook of one sheet, streaming, with numbers and dates as such and text in text cells. */
final class WorkbookWriter implements TableWriter {
    private static final int MOST_ROWS = Worksheet.MAX_ROWS - 1;
    private static final int LONGEST_CELL = 32_767;
    private static final int ROWS_PER_FLUSH = 2_000;
    private static final int COLUMN_WIDTH = 18;

    private static final int MOST_DIGITS = 15;

    /** Spreadsheets disagree about earlier days. */
    private static final LocalDateTime FIRST_DAY = LocalDateTime.of(1900, 3, 1, 0, 0);

    /** What XML cannot hold, and text that looks like the format's escape for it. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]|_(?=x\\p{XDigit}{4})");

    @Override
    public void write(Path file, List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        if (rows > MOST_ROWS) {
            throw tooLarge(file, Wording.count(MOST_ROWS, "row"), rows);
        }
        SafeFile.write(file, out -> {
            Workbook workbook = new Workbook(out, "Likeness", null);
            workbook.setCompressionLevel(Deflater.BEST_SPEED);
            Worksheet sheet = workbook.newWorksheet("Likeness");
            sheet.freezePane(0, 1);
            for (int column = 0; column < columns.size(); column++) {
                sheet.width(column, COLUMN_WIDTH);
                sheet.style(0, column).bold().set();
            }
            put(file, sheet, 0, columns);
            for (int i = 0; i < rows; i++) {
                put(file, sheet, i + 1, row.apply(i));
                if (i % ROWS_PER_FLUSH == 0) {
                    work.report("Writing " + file.getFileName(), (double) i / rows);
                    sheet.flush();
                }
            }
            workbook.finish();
        });
    }

    @Override
    public boolean keepsTypes() {
        return true;
    }

    private static void put(Path file, Worksheet sheet, int row, List<?> cells) {
        for (int column = 0; column < cells.size(); column++) {
            Object cell = cells.get(column);
            if (cell instanceof Number number && Double.isFinite(number.doubleValue())) {
                sheet.value(row, column, number);
            } else if (cell instanceof TypedCell.Amount amount && amount.value().precision() <= MOST_DIGITS) {
                sheet.value(row, column, amount.value());
                sheet.style(row, column).format(format(amount)).set();
            } else if (cell instanceof TypedCell.Moment moment
                    && !moment.value().isBefore(FIRST_DAY)) {
                sheet.value(row, column, moment.value());
                sheet.style(row, column)
                        .format(moment.hasTime() ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd")
                        .set();
            } else {
                putText(file, sheet, row, column, cell.toString());
            }
        }
    }

    private static void putText(Path file, Worksheet sheet, int row, int column, String text) {
        if (text.length() > LONGEST_CELL) {
            throw tooLarge(file, LONGEST_CELL + " characters in a cell", text.length());
        }
        if (!text.equals(text.strip()) || text.contains("\n")) {
            // The library marks white space as significant only in rich text.
            sheet.inlineString(
                    row, column, RichText.builder().run(escaped(text)).end().build());
        } else if (!text.isEmpty()) {
            sheet.inlineString(row, column, escaped(text));
        }
    }

    /** Shows the decimals and the currency sign that were written. */
    private static String format(TypedCell.Amount amount) {
        int decimals = amount.value().scale();
        String digits = decimals > 0 ? "0." + "0".repeat(decimals) : "0";
        if (amount.currency().isEmpty()) {
            return digits;
        }
        String sign = "[$" + amount.currency() + "]";
        return amount.text().strip().endsWith(amount.currency())
                ? "#,##" + digits + "\\ " + sign
                : sign + "#,##" + digits;
    }

    static String escaped(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) == '_' || text.charAt(i) >= '\ufffe') {
                return NEEDS_ESCAPE
                        .matcher(text)
                        .replaceAll(found -> "_x"
                                + HexFormat.of()
                                        .withUpperCase()
                                        .toHexDigits(found.group().charAt(0)) + "_");
            }
        }
        return text;
    }

    private static InputException tooLarge(Path file, String most, int needed) {
        return new InputException("Cannot write " + file + ": a workbook holds at most " + most + ", and this needs "
                + Wording.number(needed) + ". Write a CSV file instead.");
    }
}
