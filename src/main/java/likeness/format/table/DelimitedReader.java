package likeness.format.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import likeness.format.file.Limits;
import likeness.text.Wording;
import likeness.work.InputException;

/** Reads CSV, TSV and the like. */
final class DelimitedReader implements TableReader {
    private static final Pattern SEVERAL_NAMES = Pattern.compile("[,;:\\t|]\\S| \\S+ |(?i)^id ");
    private static final String QUOTE_CURE =
            "Write a quote that is part of a value twice, and put quotes around the value.";

    @Override
    public boolean recognises(OpenFile file) {
        return file.isText();
    }

    @Override
    public ReadTable read(OpenFile file) throws IOException {
        Text text = file.text();
        Dialect dialect = Dialect.of(text, file.layout());
        if (file.layout().separator().isEmpty()) {
            OtherForms.check(file.name(), text.head());
            if (dialect.partsValuesOfOneColumn(text)) {
                ReadTable read = read(file, text, new Dialect('\t', false, true));
                return new ReadTable(read.table(), read.report().withForm("Text in one column"))
                        .withDoubts(List.of(file.name() + " is read as one column, since its first line has no comma. "
                                + "If its commas part columns, name the comma as its separator."));
            }
        }
        ReadTable read = read(file, text, dialect);
        return file.layout().separator().isEmpty() ? read.withDoubts(unparted(read)) : read;
    }

    /** A warning if the only column's name looks like several. */
    private static List<String> unparted(ReadTable read) {
        List<String> columns = read.table().columns();
        return columns.size() == 1 && SEVERAL_NAMES.matcher(columns.get(0)).find()
                ? List.of(read.table().name() + " is read as one column, " + Wording.quote(columns.get(0))
                        + ". If it has more, name its separator, or remove the quotes around its whole lines.")
                : List.of();
    }

    private static ReadTable read(OpenFile file, Text text, Dialect dialect) throws IOException {
        Layout layout = file.layout();
        Frame frame = Frame.of(dialect.head(text, false), layout);
        RowPacker packer = new RowPacker(file.name(), frame, false);
        Handler handler = new Handler(packer, dialect, frame.width());
        try {
            dialect.parser().build(handler, text).forEach(RowPacker::end);
        } catch (CsvParseException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            if (cause instanceof InputException || cause instanceof CancellationException) {
                throw (RuntimeException) cause;
            }
            if (cause instanceof OutOfMemoryError error) {
                throw error;
            }
            if (dialect.mayBeUnquoted()) {
                try (Text again = file.textFromStart()) {
                    return read(file, again, dialect.unquoted());
                }
            }
            throw malformed(Wording.place(file.name(), packer.line()), cause);
        }
        return packer.finish(dialect.describe(), layout.withSeparator(String.valueOf(dialect.separator())), List.of())
                .withDoubts(handler.suspectLines.stream()
                        .map(lines -> file.name() + ": quotes make one row of " + lines
                                + ", which look like a row each. " + QUOTE_CURE)
                        .toList());
    }

    private static InputException malformed(String place, Throwable cause) {
        if (cause instanceof SwallowedCells swallowed) {
            return new InputException(
                    place + ": two lone quotes swallow " + swallowed.getMessage() + ". " + QUOTE_CURE);
        }
        if (String.valueOf(cause.getMessage()).contains("buffer size")) {
            return Limits.exceeded(
                    place, "a quote is never closed, or a value has more than %s characters", Limits.VALUE_LENGTH);
        }
        return new InputException(place + ": a quote is never closed, or text follows the closing one. "
                + "Inside a quoted value, write each quote twice.");
    }

    /** Stops the parser at {@link StrayQuotes}. Its message names the lines. */
    private static final class SwallowedCells extends RuntimeException {
        private static final long serialVersionUID = 1L;

        SwallowedCells(String what) {
            super(what);
        }
    }

    /** Hands cells on as ranges of the parser's buffer, so that no text is made for them. */
    private static final class Handler extends AbstractBaseCsvCallbackHandler<RowPacker> {
        private final RowPacker packer;
        private final Dialect dialect;
        private final StrayQuotes strayQuotes;
        private Optional<String> suspectLines = Optional.empty();

        /** Whether a cell of this row is a separator between two quotes, as two ditto marks side by side give. */
        private boolean hasQuotedSeparator;

        Handler(RowPacker packer, Dialect dialect, int width) {
            this.packer = packer;
            this.dialect = dialect;
            this.strayQuotes = new StrayQuotes(dialect.separator(), width);
        }

        @Override
        protected void handleBegin(long line) {
            packer.begin(line);
            hasQuotedSeparator = false;
        }

        @Override
        protected void handleField(int column, char[] chars, int offset, int length, boolean quoted) {
            if (quoted) {
                checkQuotes(column, chars, offset, length);
            }
            int space = dialect.spaced() && !quoted && column > 0 && length > 0 && chars[offset] == ' ' ? 1 : 0;
            // Files that were joined end to end keep their byte-order marks.
            int start =
                    offset + (column == 0 && length > 0 && chars[offset] == Text.BYTE_ORDER_MARK.charAt(0) ? 1 : space);
            int end = offset + length;
            if (isTextFormula(chars, start, end)) {
                packer.cell(column, chars, start + 2, end - start - 3);
            } else {
                packer.cell(column, chars, start, end - start);
            }
        }

        /** Exports write {@code ="00501"} so that a spreadsheet keeps the zeros. */
        private static boolean isTextFormula(char[] chars, int start, int end) {
            return end - start >= 3
                    && chars[start] == '='
                    && chars[start + 1] == '"'
                    && new String(chars, start + 2, end - start - 2).indexOf('"') == end - start - 3;
        }

        private void checkQuotes(int column, char[] chars, int offset, int length) {
            hasQuotedSeparator |= length == 1 && chars[offset] == dialect.separator();
            StrayQuotes.Verdict verdict = strayQuotes.of(column, chars, offset, length);
            if (verdict != StrayQuotes.Verdict.NONE) {
                long lineCount =
                        (new String(chars, offset, length) + '"').lines().count();
                String lines = "lines " + packer.line() + " to " + (packer.line() + lineCount - 1);
                if (verdict == StrayQuotes.Verdict.CERTAIN) {
                    throw new SwallowedCells(lines);
                }
                suspectLines = suspectLines.or(() -> Optional.of(lines));
            }
        }

        @Override
        protected RowPacker buildRecord() {
            if (hasQuotedSeparator && getFieldCount() < strayQuotes.width()) {
                throw new SwallowedCells("a separator");
            }
            return packer;
        }
    }
}
