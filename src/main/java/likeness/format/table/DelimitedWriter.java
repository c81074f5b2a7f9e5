package likeness.format.table;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import likeness.format.file.Gzip;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.work.Work;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Writes CSV or TSV in UTF-8. Batches of rows are turned into bytes on several threads, and written in order. */
record DelimitedWriter(char separator, boolean forExcel) implements TableWriter {
    private static final int CELLS_PER_TASK = 20_000;
    private static final int TASKS_PER_THREAD = 16;

    @Override
    public void write(Path file, List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        String name = Origin.of(file).name();
        int rowsPerTask = Math.max(1, CELLS_PER_TASK / Math.max(1, columns.size()));
        int tasksPerBatch = TASKS_PER_THREAD * Math.min(work.threads(), 16);
        List<ByteArrayOutputStream> buffers =
                Stream.generate(ByteArrayOutputStream::new).limit(tasksPerBatch).toList();
        SafeFile.write(file, Gzip.packingIf(name.toLowerCase(Locale.ROOT).endsWith(".gz"), out -> {
            if (forExcel) {
                // Without a byte-order mark, Excel reads the system's own code page.
                out.write(Text.BYTE_ORDER_MARK.getBytes(StandardCharsets.UTF_8));
            }
            writeRows(out, 0, 1, unused -> columns);
            for (int start = 0; start < rows; start += rowsPerTask * tasksPerBatch) {
                work.report("Writing " + name, (double) start / rows);
                int first = start;
                work.quietly()
                        .forRanges(
                                "",
                                Math.min(rowsPerTask * tasksPerBatch, rows - start),
                                rowsPerTask,
                                (from, to) ->
                                        writeRows(buffers.get(from / rowsPerTask), first + from, first + to, row));
                for (ByteArrayOutputStream buffer : buffers) {
                    buffer.writeTo(out);
                    buffer.reset();
                }
            }
        }));
    }

    private void writeRows(OutputStream out, int from, int to, IntFunction<? extends List<?>> row) {
        FormulaGuard formulas = new FormulaGuard(separator, forExcel);
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .build(CloseShieldOutputStream.wrap(out))) {
            for (int i = from; i < to; i++) {
                List<?> cells = row.apply(i);
                String[] texts = new String[cells.size()];
                for (int column = 0; column < texts.length; column++) {
                    texts[column] = text(cells.get(column), formulas);
                }
                csv.writeRecord(texts);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(Object cell, FormulaGuard formulas) {
        if (cell instanceof Double number) {
            return NumberOutput.toString(number, true);
        }
        return cell instanceof Number ? cell.toString() : formulas.guard(cell.toString());
    }
}
