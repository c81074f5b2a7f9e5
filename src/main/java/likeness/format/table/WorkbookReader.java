package likeness.format.table;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import likeness.format.file.Limits;
import likeness.format.workbook.MergedRange;
import likeness.format.workbook.SheetRows;
import likeness.format.workbook.WorkbookFile;
import likeness.format.workbook.WorkbookFile.Sheet;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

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
        File path = file.origin().path().orElseThrow().toFile();
        // Other programs' zip files have names that are not UTF-8, and deserve their own message.
        try (ZipFile zip = new ZipFile(path, StandardCharsets.ISO_8859_1)) {
            checkUnpackedSize(zip, path, file.work());
            WorkbookFile workbook = new WorkbookFile(zip, file.name());
            List<Sheet> sheets = workbook.sheets().stream()
                    .filter(sheet -> sheet.isVisible()
                            || sheet.name().equalsIgnoreCase(file.layout().sheet()))
                    .toList();
            return read(file, workbook, choose(file, workbook, sheets), List.of(), names(sheets));
        } catch (InputException | CancellationException e) {
            throw e;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            // Damage shows as a number that is none, an index past its list, or whatever else the parser meets.
            throw new InputException(file.name() + " is a damaged workbook. Save it again as .xlsx or CSV.", e);
        }
    }

    /** A sheet names its merged ranges last, so one that has any is read a second time, with them. */
    private static ReadTable read(
            OpenFile file, WorkbookFile workbook, Sheet sheet, List<MergedRange> merged, List<String> sheetNames)
            throws IOException, XMLStreamException {
        RowPacker packer =
                new RowPacker(file.name(), frame(head(workbook, sheet, merged), file.layout(), merged), true);
        try (SheetRows rows = workbook.rows(sheet, merged)) {
            String stage = "Reading " + file.name();
            while (rows.next()) {
                file.work().report(stage, rows.line() / (rows.line() + 100_000.0));
                pack(rows, packer);
            }
            if (merged.isEmpty() && !rows.mergedDown().isEmpty()) {
                return read(file, workbook, sheet, rows.mergedDown(), sheetNames);
            }
            return packer.finish("Excel workbook", file.layout().withSheet(sheet.name()), sheetNames)
                    .withDoubts(rows.firstUnsavedFormula().stream()
                            .mapToObj(line -> Wording.place(file.name(), line) + " has a formula with no saved result. "
                                    + "Such cells are blank until a spreadsheet has opened and saved the file.")
                            .toList());
        }
    }

    private static void pack(SheetRows row, RowPacker packer) {
        if (row.line() > packer.line() + 1) {
            packer.gap();
        }
        packer.begin(row.line());
        for (int column = 0; column < row.cells().size(); column++) {
            String cell = row.cells().get(column);
            packer.cell(column, cell.toCharArray(), 0, cell.length());
        }
        packer.end();
    }

    /** A header with cells merged downwards has two tiers, and the lower one names the columns. */
    private static Frame frame(List<Row> head, Layout layout, List<MergedRange> merged) {
        Frame frame = Frame.of(head, layout);
        int lowest = merged.stream()
                .filter(range -> range.firstLine() == frame.firstLine())
                .mapToInt(MergedRange::lastLine)
                .max()
                .orElse(0);
        boolean hasTiers = frame.header().isPresent()
                && layout.firstLine() == 0
                && head.stream().anyMatch(row -> row.line() == lowest);
        return hasTiers ? Frame.of(head, layout.withFirstLine(lowest).withHeader(Layout.Header.PRESENT)) : frame;
    }

    /** The sheet that was asked for, or else the first that holds a table rather than notes. */
    private static Sheet choose(OpenFile file, WorkbookFile workbook, List<Sheet> sheets)
            throws IOException, XMLStreamException {
        String asked = file.layout().sheet();
        for (Sheet sheet : sheets) {
            if (asked.isEmpty()
                    ? sheets.size() == 1
                            || head(workbook, sheet, List.of()).stream()
                                            .filter(row -> row.filled() > 1)
                                            .count()
                                    > 1
                    : sheet.name().equalsIgnoreCase(asked)) {
                return sheet;
            }
        }
        if (!asked.isEmpty()) {
            throw new InputException(file.name() + " has no sheet " + Wording.quote(asked) + ". Its sheets are "
                    + Wording.quoteAll(names(sheets)) + ".");
        }
        return sheets.get(0);
    }

    private static List<String> names(List<Sheet> sheets) {
        return sheets.stream().map(Sheet::name).toList();
    }

    private static List<Row> head(WorkbookFile workbook, Sheet sheet, List<MergedRange> merged)
            throws IOException, XMLStreamException {
        List<Row> head = new ArrayList<>();
        try (SheetRows rows = workbook.rows(sheet, merged)) {
            while (head.size() < Row.HEAD_ROWS && rows.next()) {
                Row row = new Row(rows.line(), List.copyOf(rows.cells()));
                if (row.filled() > 0) {
                    head.add(row);
                }
            }
        }
        return head;
    }

    /** Counts by unpacking, since the sizes that a zip file states can be false. */
    private static void checkUnpackedSize(ZipFile zip, File file, Work work) throws IOException {
        long limit = Math.min(Limits.WORKBOOK_BYTES, Math.max(ALWAYS_UNPACKED, MOST_COMPRESSION * file.length()));
        long total = 0;
        byte[] buffer = new byte[1 << 16];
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
