package likeness.format.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import likeness.compare.Differences;
import likeness.compare.MarkedValue;
import likeness.format.file.SafeFile;
import likeness.work.Work;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * A table of questions as a workbook for a person to fill in: one column takes an answer from a list, and each
 * {@link MarkedValue} that differs is shaded, with its differing parts in bold red. Every cell is text.
 *
 * @param answerColumn the columns up to this one stay in view
 * @param guide the lines of a second sheet, which says what to do
 */
public record QuestionWorkbook(Path file, int answerColumn, List<String> choices, List<String> guide) implements Sink {
    private static final String HEADER_FILL = "DDE3EA";
    private static final String ANSWER_FILL = "DDEEFF";
    private static final String DIFFERENT_FILL = "FFF2CC";
    private static final String MARK = "FFC00000";
    private static final String RULING = "BBBBBB";
    /** Named everywhere, since a marked run does not take its cell's font. */
    private static final String FONT = "Arial";

    private static final int FONT_SIZE = 10;
    private static final int NARROWEST = 9;
    private static final int WIDEST = 40;
    private static final int GUIDE_WIDTH = 110;

    /** Nobody reads more of a cell than this to judge a pair, and a cell has a limit of its own. */
    private static final int LONGEST_SHOWN = 5000;

    /** The file of a sink that is written as a workbook; empty for any other. */
    public static Optional<Path> fileOf(Sink sink) {
        return sink instanceof FileSink file && FileFormats.writerOf(file.path(), false) instanceof WorkbookWriter
                ? Optional.of(file.path())
                : Optional.empty();
    }

    @Override
    public void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        List<List<?>> table = IntStream.range(0, rows).<List<?>>mapToObj(row).toList();
        SafeFile.write(file, out -> {
            Workbook workbook = new Workbook(out, "Likeness", null);
            Worksheet sheet = workbook.newWorksheet("Questions");
            for (int column = 0; column < columns.size(); column++) {
                work.report("Writing " + file.getFileName(), (double) column / columns.size());
                putColumn(sheet, column, columns.get(column), table);
            }
            sheet.freezePane(answerColumn + 1, 1);
            sheet.repeatRows(0);
            sheet.pageOrientation("landscape");
            // No error is shown, so that an answer with a remark can be typed too.
            sheet.range(1, answerColumn, Math.max(1, rows), answerColumn)
                    .validateWithListByFormula('"' + String.join(",", choices) + '"')
                    .allowBlank(true)
                    .showDropdown(true)
                    .errorTitle("")
                    .error("");
            putGuide(workbook.newWorksheet("What to do"));
            workbook.finish();
        });
    }

    private void putColumn(Worksheet sheet, int column, String name, List<List<?>> table) {
        sheet.inlineString(0, column, WorkbookWriter.escaped(name));
        sheet.style(0, column)
                .fontName(FONT)
                .fontSize(FONT_SIZE)
                .bold()
                .fillColor(HEADER_FILL)
                .set();
        int longest = name.length();
        for (int row = 1; row <= table.size(); row++) {
            Object cell = table.get(row - 1).get(column);
            MarkedValue value = cell instanceof MarkedValue marked ? marked : MarkedValue.plain(cell.toString());
            longest = Math.max(longest, value.text().length());
            putValue(sheet, row, column, value);
            StyleSetter style = sheet.style(row, column)
                    .fontName(FONT)
                    .fontSize(FONT_SIZE)
                    .format("@")
                    .wrapText(true)
                    .verticalAlignment("top")
                    .borderStyle(BorderStyle.THIN)
                    .borderColor(RULING);
            if (column == answerColumn || value.differs()) {
                style.fillColor(value.differs() ? DIFFERENT_FILL : ANSWER_FILL);
            }
            style.set();
        }
        sheet.width(column, Math.min(WIDEST, Math.max(NARROWEST, longest + 2)));
    }

    private static void putValue(Worksheet sheet, int row, int column, MarkedValue value) {
        String text = value.text();
        if (value.marked().isEmpty()) {
            if (!text.isEmpty()) {
                sheet.inlineString(
                        row,
                        column,
                        WorkbookWriter.escaped(
                                text.length() > LONGEST_SHOWN
                                        ? text.substring(0, text.offsetByCodePoints(LONGEST_SHOWN, -1)) + "…"
                                        : text));
            }
            return;
        }
        RichText.Builder runs = RichText.builder();
        int at = 0;
        for (Differences.Span span : value.marked()) {
            if (span.start() < span.end()) {
                putPlain(runs, text.substring(at, span.start()));
                runs.run(WorkbookWriter.escaped(text.substring(span.start(), span.end())))
                        .fontName(FONT)
                        .fontSize(FONT_SIZE)
                        .bold()
                        .fontColor(MARK)
                        .end();
                at = span.end();
            }
        }
        putPlain(runs, text.substring(at));
        sheet.inlineString(row, column, runs.build());
    }

    private static void putPlain(RichText.Builder runs, String text) {
        if (!text.isEmpty()) {
            runs.run(WorkbookWriter.escaped(text))
                    .fontName(FONT)
                    .fontSize(FONT_SIZE)
                    .end();
        }
    }

    private void putGuide(Worksheet sheet) {
        sheet.width(0, GUIDE_WIDTH);
        for (int line = 0; line < guide.size(); line++) {
            sheet.inlineString(line, 0, guide.get(line));
            sheet.style(line, 0).wrapText(true).set();
        }
    }
}
