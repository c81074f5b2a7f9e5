package likeness.format.table;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import likeness.format.file.Limits;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads one sheet of an xlsx workbook. */
final class WorkbookReader implements TableReader {
    private static final String ZIP = "PK\u0003\u0004";

    /** Sheets compress about 20 to 1. A far higher ratio is a zip bomb, which would take minutes to unpack. */
    private static final int MOST_COMPRESSION = 200;

    private static final long ALWAYS_UNPACKED = 20_000_000;

    @Override
    public boolean recognises(OpenFile file) {
        return file.startsWith(ZIP);
    }

    @Override
    public ReadTable read(OpenFile file) {
        File zip = file.origin().path().orElseThrow().toFile();
        try {
            checkUnpackedSize(zip, file.work());
            try (ReadableWorkbook workbook = new ReadableWorkbook(zip, new ReadingOptions(true, true))) {
                return read(file.name(), workbook, file.layout(), file.work());
            }
        } catch (InputException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library reports damage with whatever exception it happens to meet.
            throw new InputException(
                    file.name() + " is a damaged workbook, or another kind of zip file. Save it again as .xlsx or CSV.",
                    e);
        }
    }

    private static ReadTable read(String name, ReadableWorkbook workbook, Layout layout, Work work) throws IOException {
        List<Sheet> sheets = workbook.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE
                        || sheet.getName().equalsIgnoreCase(layout.sheet()))
                .toList();
        List<String> names = sheets.stream().map(Sheet::getName).toList();
        CellText cellText = new CellText(workbook.isDate1904());
        Sheet sheet = choose(name, sheets, layout, cellText);
        RowPacker packer = new RowPacker(name, Frame.of(head(sheet, cellText), layout), true);
        try (Stream<Row> rows = rows(sheet, cellText)) {
            rows.forEach(row -> {
                work.report("Reading " + name, row.line() / (row.line() + 100_000.0));
                if (row.line() > packer.line() + 1) {
                    packer.gap();
                }
                packer.begin(row.line());
                for (int column = 0; column < row.cells().size(); column++) {
                    String cell = row.cells().get(column);
                    packer.cell(column, cell.toCharArray(), 0, cell.length());
                }
                packer.end();
            });
        }
        return packer.finish("Excel workbook", layout.withSheet(sheet.getName()), names);
    }

    /** The sheet that was asked for, or else the first that holds a table rather than notes. */
    private static Sheet choose(String name, List<Sheet> sheets, Layout layout, CellText cellText) throws IOException {
        for (Sheet sheet : sheets) {
            if (layout.sheet().isEmpty()
                    ? sheets.size() == 1
                            || head(sheet, cellText).stream()
                                            .filter(row -> row.filled() > 1)
                                            .count()
                                    > 1
                    : sheet.getName().equalsIgnoreCase(layout.sheet())) {
                return sheet;
            }
        }
        if (!layout.sheet().isEmpty()) {
            throw new InputException(name + " has no sheet " + Wording.quote(layout.sheet()) + ". Its sheets are "
                    + Wording.quoteAll(sheets.stream().map(Sheet::getName).toList()) + ".");
        }
        return sheets.get(0);
    }

    private static List<Row> head(Sheet sheet, CellText cellText) throws IOException {
        try (Stream<Row> rows = rows(sheet, cellText)) {
            return rows.filter(row -> row.filled() > 0).limit(Row.HEAD_ROWS).toList();
        }
    }

    private static Stream<Row> rows(Sheet sheet, CellText cellText) throws IOException {
        return sheet.openStream()
                .map(row ->
                        new Row(row.getRowNum(), row.stream().map(cellText::of).toList()));
    }

    /** Counts by unpacking, since the sizes that a zip file states can be false. */
    private static void checkUnpackedSize(File file, Work work) throws IOException {
        long limit = Math.min(Limits.WORKBOOK_BYTES, Math.max(ALWAYS_UNPACKED, MOST_COMPRESSION * file.length()));
        long total = 0;
        byte[] buffer = new byte[1 << 16];
        try (ZipFile zip = new ZipFile(file)) {
            for (ZipEntry entry : zip.stream().toList()) {
                try (InputStream in = zip.getInputStream(entry)) {
                    for (int count = 0; count >= 0; count = in.read(buffer)) {
                        work.report("Reading " + file.getName(), 0);
                        total += count;
                        if (Math.max(total, entry.getSize()) > limit) {
                            throw Limits.exceeded(file.getName(), "the workbook unpacks to more than %s bytes", limit);
                        }
                    }
                }
            }
        }
    }
}
