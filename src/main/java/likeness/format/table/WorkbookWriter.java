package likeness.format.table;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import likeness.format.file.SafeFile;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a table as an xlsx workbook of one sheet, streaming, with text in text cells. */
final class WorkbookWriter implements TableWriter {
    private static final int MOST_ROWS = Worksheet.MAX_ROWS - 1;
    private static final int LONGEST_CELL = 32_767;
    private static final int ROWS_PER_FLUSH = 2_000;
    private static final int COLUMN_WIDTH = 18;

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

    private static void put(Path file, Worksheet sheet, int row, List<?> cells) {
        for (int column = 0; column < cells.size(); column++) {
            if (cells.get(column) instanceof Number number && Double.isFinite(number.doubleValue())) {
                sheet.value(row, column, number);
                continue;
            }
            String text = cells.get(column).toString();
            if (text.length() > LONGEST_CELL) {
                throw tooLarge(file, LONGEST_CELL + " characters in a cell", text.length());
            }
            if (!text.isEmpty()) {
                sheet.inlineString(row, column, escaped(text));
            }
        }
    }

    private static String escaped(String text) {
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
