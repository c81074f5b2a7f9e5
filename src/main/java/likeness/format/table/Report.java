package likeness.format.table;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.text.Wording;

/**
 * What was understood of a source.
 *
 * @param form in words, such as "Text separated by commas"
 * @param layout as found, with nothing left on auto; {@link Layout#AUTO} for a source that has none, such as JSON
 * @param sheets all those of a workbook
 * @param doubts warnings of what else had to be assumed
 */
public record Report(String form, Layout layout, List<String> sheets, List<Skipped> skipped, List<String> doubts) {
    /** Why a row is not in the table. */
    public enum Reason {
        TITLE("skipped (above the table)"),
        EMPTY("skipped (empty)"),
        REPEATED_HEADER("skipped (the header again)"),
        DECORATION("skipped (a ruled line or a comment)"),
        FOOTER("skipped (below the table)"),
        JOINED("joined to an earlier one with the same address as its id");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    /** The rows skipped for one reason, and the lines of the first few. */
    public record Skipped(Reason reason, int count, List<Integer> lines) {
        private static final int LINES_LISTED = 5;

        public static Skipped none(Reason reason) {
            return new Skipped(reason, 0, List.of());
        }

        public Skipped and(int line) {
            return new Skipped(
                    reason,
                    count + 1,
                    count < LINES_LISTED
                            ? Stream.concat(lines.stream(), Stream.of(line)).toList()
                            : lines);
        }

        /** "2 rows skipped (empty): lines 4, 9". */
        public String describe() {
            return Wording.count(count, "row") + " " + reason.words + ": " + (count == 1 ? "line " : "lines ")
                    + lines.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    + (count > lines.size() ? " and more" : "");
        }
    }

    public boolean lacksHeader() {
        return layout.header() == Layout.Header.MISSING;
    }

    /** Whether the file is rows and columns, so that a {@link Layout} means something. */
    public boolean hasLayout() {
        return layout.header() != Layout.Header.AUTO;
    }

    public Report with(Skipped more) {
        return new Report(
                form,
                layout,
                sheets,
                Stream.concat(skipped.stream(), Stream.of(more)).toList(),
                doubts);
    }

    public Report withForm(String newForm) {
        return new Report(newForm, layout, sheets, skipped, doubts);
    }

    Report withDoubts(List<String> more) {
        return new Report(
                form,
                layout,
                sheets,
                skipped,
                Stream.concat(more.stream(), doubts.stream()).toList());
    }
}
