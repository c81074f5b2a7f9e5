package likeness.io.table;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import likeness.io.SafeFile;
import likeness.work.Work;

/**
 * Writes a table whole or not at all: as a workbook if the name ends in .xlsx, with tabs if in .tsv, and else as CSV.
 * A cell is a {@link Number}, or else text. Text stays text: no spreadsheet runs it as a formula.
 */
public final class TableWriter {
    private static final int CELLS_PER_TASK = 20_000;
    private static final int TASKS_PER_THREAD = 16;
    private static final Pattern NUMBER_OR_PHONE = Pattern.compile("[-+][-\\d .,()/]*|[-+][\\d.]+[eE][-+]?\\d+");

    private TableWriter() {}

    public static void write(Path file, List<String> columns, List<? extends List<?>> rows, Work work) {
        write(file, columns, rows.size(), rows::get, work);
    }

    /** Asks for the rows by number, from several threads at once. */
    public static void write(Path file, List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        String name = Origin.of(file).name();
        if (name.toLowerCase(Locale.ROOT).endsWith(".xlsx")) {
            WorkbookWriter.write(file, columns, rows, row, work);
            return;
        }
        char separator = name.toLowerCase(Locale.ROOT).endsWith(".tsv") ? '\t' : ',';
        int rowsPerTask = Math.max(1, CELLS_PER_TASK / Math.max(1, columns.size()));
        int rowsPerBatch = rowsPerTask * TASKS_PER_THREAD * Math.min(work.threads(), 16);
        SafeFile.write(file, out -> {
            out.write(csv(separator, 0, 1, unused -> columns));
            for (int start = 0; start < rows; start += rowsPerBatch) {
                work.report("Writing " + name, (double) start / rows);
                int first = start;
                for (byte[] part : work.quietly()
                        .mapRanges(
                                "",
                                Math.min(rowsPerBatch, rows - start),
                                rowsPerTask,
                                (from, to) -> csv(separator, first + from, first + to, row))) {
                    out.write(part);
                }
            }
        });
    }

    private static byte[] csv(char separator, int from, int to, IntFunction<? extends List<?>> row) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 18);
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .build(bytes)) {
            for (int i = from; i < to; i++) {
                List<?> cells = row.apply(i);
                String[] texts = new String[cells.size()];
                for (int column = 0; column < texts.length; column++) {
                    texts[column] = text(cells.get(column));
                }
                csv.writeRecord(texts);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String text(Object cell) {
        if (cell instanceof String text) {
            return runsAsFormula(text) ? "'" + text : text;
        }
        if (cell instanceof Double number) {
            return NumberOutput.toString(number, true);
        }
        return cell instanceof Number ? cell.toString() : text(cell.toString());
    }

    private static boolean runsAsFormula(String text) {
        if (text.isEmpty() || text.charAt(0) > '@' || Character.isDigit(text.charAt(0))) {
            return false;
        }
        String shown = text.strip();
        return text.charAt(0) == '\t'
                || text.charAt(0) == '\r'
                || (!shown.isEmpty()
                        && "=+-@".indexOf(shown.charAt(0)) >= 0
                        && !NUMBER_OR_PHONE.matcher(shown).matches());
    }
}
