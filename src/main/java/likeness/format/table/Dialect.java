package likeness.format.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import likeness.format.file.Limits;
import likeness.schema.ColumnName;
import likeness.text.Wording;

/**
 * How a text file separates its cells.
 *
 * @param spaced whether a space follows every separator
 * @param quoted whether quotes enclose cells, as opposed to being plain characters
 */
record Dialect(char separator, boolean spaced, boolean quoted) {
    /** In order of preference: a comma in a file of tabs is text, but a tab in a file of commas is rare. */
    private static final String SEPARATORS = "\t;|,";

    /** These count only where they part the first line too. The control characters are Hive's and ASCII's own. */
    private static final String RARE_SEPARATORS = "\u0001\u001f^~\uff0c\uff1b";

    private static final int MOST_PARTS_OF_VALUE = 5;
    private static final char NO_QUOTE = '\uffff';

    /** The line with which a file tells Excel its separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[\\t;, ]*[\\r\\n]");

    /** The separator that the layout or the file names, or else the one that gives most rows the same number of cells. */
    static Dialect of(Text text, Layout layout) {
        Matcher stated = SEPARATOR_LINE.matcher(text.head());
        String named = layout.separator().isEmpty() && stated.lookingAt() ? stated.group(1) : layout.separator();
        Dialect best = new Dialect(named.isEmpty() ? ',' : named.charAt(0), false, true);
        double bestFit = 0;
        String firstLine = text.head().lines().findFirst().orElse("");
        for (char separator : named.isEmpty() ? (SEPARATORS + RARE_SEPARATORS).toCharArray() : new char[0]) {
            Dialect dialect = new Dialect(separator, false, true);
            String searched = SEPARATORS.indexOf(separator) < 0 ? firstLine : text.head();
            double fit = searched.indexOf(separator) < 0 ? 0 : fit(dialect.head(text, true));
            if (fit > bestFit) {
                best = dialect;
                bestFit = fit;
            }
        }
        long separators = count(text.head(), String.valueOf(best.separator));
        boolean spaced = count(text.head(), best.separator + " ") > 0.8 * separators
                || count(text.head(), best.separator + " \"") > count(text.head(), best.separator + "\"");
        return new Dialect(best.separator, spaced && best.separator != ' ', true);
    }

    /**
     * Whether the commas are those of values such as "Smith, John" in a list of one column: each has a space after it,
     * and the first line has none, nor stands over a row that names columns.
     */
    boolean partsValuesOfOneColumn(Text text) {
        if (separator != ',' || !spaced || text.head().contains("\t")) {
            return false;
        }
        List<Row> rows = head(text, true);
        return rows.stream()
                .filter(row -> row.cells().size() > 1)
                .findFirst()
                .filter(parted -> !parted.equals(rows.get(0))
                        && parted.line() == rows.get(0).line() + rows.indexOf(parted))
                .filter(parted -> parted.cells().size() <= MOST_PARTS_OF_VALUE && !namesColumns(parted))
                .isPresent();
    }

    private static boolean namesColumns(Row row) {
        long names = row.cells().stream()
                .filter(cell -> cell.chars().noneMatch(Character::isDigit)
                        && !ColumnName.of(cell).meanings().isEmpty())
                .count();
        return 2 * names > row.cells().size() || row.cell(0).equalsIgnoreCase("id");
    }

    Dialect unquoted() {
        return new Dialect(separator, spaced, false);
    }

    /** Programs that separate cells with tabs or bars often quote nothing, so a quote there may be plain text. */
    boolean mayBeUnquoted() {
        return quoted && (separator == '\t' || separator == '|');
    }

    CsvReader.CsvReaderBuilder parser() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quoted ? '"' : NO_QUOTE)
                .trimWhitespacesAroundQuotes(spaced)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(4 * Limits.VALUE_LENGTH);
    }

    /** The first rows, as far as they can be read; a fault in them is reported when the whole file is. */
    List<Row> head(Text text, boolean anySpacing) {
        List<Row> rows = new ArrayList<>();
        Iterator<CsvRecord> records = parser().trimWhitespacesAroundQuotes(separator != '\t' && (spaced || anySpacing))
                .allowUnclosedQuote(true)
                .ofCsvRecord(text.head())
                .iterator();
        try {
            while (rows.size() < Row.HEAD_ROWS && records.hasNext()) {
                CsvRecord next = records.next();
                Row row = new Row((int) next.getStartingLineNumber(), next.getFields());
                boolean isSeparatorLine =
                        row.line() == 1 && SEPARATOR_LINE.matcher(text.head()).lookingAt();
                if (row.filled() > 0
                        && !isSeparatorLine
                        && !RowPacker.isRuledLine(String.join("", row.cells()))
                        && (text.headIsWhole() || rows.isEmpty() || records.hasNext())) {
                    rows.add(row);
                }
            }
            return rows;
        } catch (CsvParseException e) {
            return rows;
        }
    }

    String describe() {
        return "Text separated by "
                + switch (separator) {
                    case ',' -> "commas";
                    case ';' -> "semicolons";
                    case '\t' -> "tabs";
                    default -> Wording.quote(String.valueOf(separator));
                };
    }

    /**
     * How well the dialect fits: the share of rows with the commonest number of cells above one, plus a small bonus for
     * more cells.
     */
    private static double fit(List<Row> rows) {
        Map<Integer, Long> rowsOfWidth = rows.stream()
                .filter(row -> row.cells().size() > 1)
                .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()));
        long parted = rowsOfWidth.values().stream().mapToLong(Long::longValue).sum();
        // In a file of one column, some values may hold the separator, but not the header.
        if (2 * parted < rows.size()) {
            return 0;
        }
        return rowsOfWidth.entrySet().stream()
                .mapToDouble(width -> (width.getValue() + 2.0 * parted) / rows.size() - 0.001 / width.getKey())
                .max()
                .orElse(0);
    }

    private static long count(String text, String part) {
        long count = 0;
        for (int at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
            count++;
        }
        return count;
    }
}
