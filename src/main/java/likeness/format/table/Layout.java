package likeness.format.table;

import java.nio.charset.Charset;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * Where a table stands in its file. Whatever is left on auto is worked out from the first rows.
 *
 * @param firstLine the line of the header, or of the first row where there is none; 0 for auto
 * @param separator of a text file; empty for auto
 * @param sheet of a workbook; empty for the first that holds a table
 * @param encoding of a text file; empty for auto
 */
public record Layout(Header header, int firstLine, String separator, String sheet, String encoding) {
    /** Whether the table's first row names its columns. */
    public enum Header {
        AUTO,
        PRESENT,
        MISSING
    }

    public static final Layout AUTO = new Layout(Header.AUTO, 0, "", "", "");

    public Layout {
        if (separator.length() > 1 || "\"\r\n".chars().anyMatch(c -> separator.indexOf(c) >= 0)) {
            throw new InputException("The separator must be one character, and no quote or line break, not "
                    + Wording.quote(separator) + ".");
        }
        if (!encoding.isEmpty() && !(encoding.matches("\\p{Alnum}[-\\w]*") && Charset.isSupported(encoding))) {
            throw new InputException("There is no encoding " + Wording.quote(encoding)
                    + ". Usual ones are UTF-8, UTF-16LE and windows-1252.");
        }
        if (firstLine < 0) {
            throw new InputException("The table's first line cannot be " + firstLine + ".");
        }
    }

    public Layout withHeader(Header newHeader) {
        return new Layout(newHeader, firstLine, separator, sheet, encoding);
    }

    public Layout withFirstLine(int newFirstLine) {
        return new Layout(header, newFirstLine, separator, sheet, encoding);
    }

    public Layout withSeparator(String newSeparator) {
        return new Layout(header, firstLine, newSeparator, sheet, encoding);
    }

    public Layout withSheet(String newSheet) {
        return new Layout(header, firstLine, separator, newSheet, encoding);
    }
}
