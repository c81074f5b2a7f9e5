package likeness.io.table;

import java.util.List;
import java.util.stream.Collectors;
import likeness.io.Wording;

/**
 * What was understood of a file.
 *
 * @param form in words, such as "Text separated by commas"
 * @param layout as found, with nothing left on auto; {@link Layout#AUTO} for JSON, which has none
 * @param sheets all those of a workbook
 */
public record Report(String form, Layout layout, List<String> sheets, List<Skipped> skipped) {
    /** Why a row is not in the table. */
    public enum Reason {
        TITLE("above the table"),
        EMPTY("empty"),
        REPEATED_HEADER("the header again"),
        FOOTER("below the table");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    /** The rows skipped for one reason, and the lines of the first few. */
    public record Skipped(Reason reason, int count, List<Integer> lines) {
        /** "2 rows skipped (empty): lines 4, 9". */
        public String describe() {
            return Wording.count(count, "row") + " skipped (" + reason.words + "): " + (count == 1 ? "line " : "lines ")
                    + lines.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    + (count > lines.size() ? ", ..." : "");
        }
    }

    public boolean lacksHeader() {
        return layout.header() == Layout.Header.MISSING;
    }

    /** Whether the file is rows and columns, so that a {@link Layout} means something. */
    public boolean hasLayout() {
        return layout.header() != Layout.Header.AUTO;
    }

    public Report withForm(String newForm) {
        return new Report(newForm, layout, sheets, skipped);
    }
}
