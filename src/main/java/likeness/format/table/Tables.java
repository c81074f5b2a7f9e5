package likeness.format.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import likeness.format.file.Failures;
import likeness.format.file.Origin;
import likeness.store.Table;
import likeness.work.InputException;
import likeness.work.Work;

/** Reads a file of any supported format as a {@link Table}. The content decides the format, not the name. */
public final class Tables {
    private static final String ZIP = "PK\u0003\u0004";

    /** The first bytes of files that people may try, and what to say of each. */
    private static final Map<String, String> UNSUPPORTED = Map.of(
            "\u00d0\u00cf\u0011\u00e0",
                    "an old or password-protected Excel file. Save it as .xlsx, with no password, or as CSV",
            "\u001f\u008b", "compressed. Unpack it first",
            "PAR1", "a Parquet file. Export it as CSV",
            "%PDF", "a PDF document. Export the data as CSV or .xlsx",
            "SQLite format", "a database. Export the table as CSV",
            "<?xml", "XML. Export the data as CSV, .xlsx or JSON");

    private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*([\\[\\]{]|$)|\\{\\s*[\"}])");

    private Tables() {}

    public static ReadTable read(Origin origin, Layout layout, Work work) {
        try {
            String magic;
            try (InputStream in = origin.bytes()) {
                magic = new String(in.readNBytes(16), StandardCharsets.ISO_8859_1);
            }
            UNSUPPORTED.forEach((start, what) -> {
                if (magic.startsWith(start)) {
                    throw new InputException(origin.name() + " is " + what + ".");
                }
            });
            return magic.startsWith(ZIP) ? WorkbookTable.read(origin, layout, work) : readText(origin, layout, work);
        } catch (IOException e) {
            throw Failures.reading(origin.reference(), e);
        } catch (UncheckedIOException e) {
            throw Failures.reading(origin.reference(), Objects.requireNonNull(e.getCause()));
        }
    }

    /** What a column is called whose header is empty or missing. */
    public static String unnamed(int column) {
        return "column " + (column + 1);
    }

    private static ReadTable readText(Origin origin, Layout layout, Work work) throws IOException {
        try (Text text = new Text(origin, layout, work)) {
            if (text.head().isBlank()) {
                throw new InputException(origin.name() + " is empty.");
            }
            if (text.head().chars().filter(c -> c == 0).count() > text.head().length() / 1000) {
                throw new InputException(origin.name()
                        + " is not text, or is UTF-16 with no byte-order mark. Save it as CSV in UTF-8, or as .xlsx.");
            }
            boolean isJson = JSON_START.matcher(text.head()).lookingAt()
                    || origin.name().toLowerCase(Locale.ROOT).matches(".*\\.(json|jsonl|ndjson)");
            return isJson
                    ? JsonTable.read(origin, text, layout, work)
                    : DelimitedTable.read(origin, text, layout, work);
        }
    }
}
