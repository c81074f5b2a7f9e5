package likeness.format.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import likeness.format.file.Limits;
import likeness.text.Wording;
import likeness.work.InputException;

/** Reads CSV, TSV and the like. */
final class DelimitedReader implements TableReader {
    @Override
    public boolean recognises(OpenFile file) throws IOException {
        return !file.text().looksBinary();
    }

    @Override
    public ReadTable read(OpenFile file) throws IOException {
        return read(file, file.text(), Dialect.of(file.text(), file.layout()));
    }

    private static ReadTable read(OpenFile file, Text text, Dialect dialect) throws IOException {
        Layout layout = file.layout();
        RowPacker packer = new RowPacker(file.name(), Frame.of(dialect.head(text, false), layout), false);
        try {
            dialect.parser().build(new Handler(packer, dialect.spaced()), text).forEach(RowPacker::end);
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
            throw malformed(Wording.place(file.name(), packer.line()), String.valueOf(cause.getMessage()));
        }
        return packer.finish(dialect.describe(), layout.withSeparator(String.valueOf(dialect.separator())), List.of());
    }

    private static InputException malformed(String place, String parserMessage) {
        if (parserMessage.contains("buffer size")) {
            return Limits.exceeded(
                    place, "a quote is never closed, or a value has more than %s characters", Limits.VALUE_LENGTH);
        }
        return new InputException(place + ": a quote is never closed, or text follows the closing one. "
                + "Inside a quoted value, write each quote twice.");
    }

    /** Hands cells on as ranges of the parser's buffer, so that no text is made for them. */
    private static final class Handler extends AbstractBaseCsvCallbackHandler<RowPacker> {
        private final RowPacker packer;
        private final boolean spaced;

        Handler(RowPacker packer, boolean spaced) {
            this.packer = packer;
            this.spaced = spaced;
        }

        @Override
        protected void handleBegin(long line) {
            packer.begin(line);
        }

        @Override
        protected void handleField(int column, char[] chars, int offset, int length, boolean quoted) {
            int space = spaced && !quoted && column > 0 && length > 0 && chars[offset] == ' ' ? 1 : 0;
            packer.cell(column, chars, offset + space, length - space);
        }

        @Override
        protected RowPacker buildRecord() {
            return packer;
        }
    }
}
