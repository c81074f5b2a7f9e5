package likeness.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import likeness.chart.draw.Numerals;
import likeness.text.Wording;

/** One part of the page, as the template reads it. Every string but a chart's SVG is plain text, which the template escapes. */
public record Section(String title, List<Block> blocks, List<Chart> charts) {
    /** Words, and perhaps a table after them. */
    public record Block(Optional<String> heading, List<String> paragraphs, Optional<Grid> table) {
        static Block of(String... paragraphs) {
            return of(List.of(paragraphs));
        }

        static Block of(List<String> paragraphs) {
            return new Block(
                    Optional.empty(),
                    paragraphs.stream().filter(text -> !text.isEmpty()).toList(),
                    Optional.empty());
        }

        Block headed(String title) {
            return new Block(Optional.of(title), paragraphs, table);
        }

        /** With a table of the first items, unless there are none. */
        <T> Block listing(List<T> items, int most, List<String> columns, Function<T, List<String>> cells) {
            List<Cells> rows =
                    items.stream().limit(most).map(cells).map(Cells::new).toList();
            Optional<String> omitted = Optional.of(items.size() - rows.size())
                    .filter(count -> count > 0)
                    .map(count -> "And " + Wording.number(count) + " more, which are not listed here.");
            return new Block(
                    heading,
                    paragraphs,
                    rows.isEmpty() ? Optional.empty() : Optional.of(new Grid(columns, rows, omitted)));
        }
    }

    /** A table, with a line on the rows that it leaves out. */
    public record Grid(List<String> columns, List<Cells> rows, Optional<String> omitted) {
        private static final int AT_A_GLANCE = 30;

        public int length() {
            return rows.size();
        }

        /** A long table is folded away, so that it does not bury the sections after it. */
        public boolean isLong() {
            return rows.size() > AT_A_GLANCE;
        }
    }

    /** A row of a table. A long text is cut short. */
    public record Cells(List<String> cells) {
        private static final int LONGEST = 400;

        public Cells {
            cells = cells.stream().map(text -> Numerals.shorten(text, LONGEST)).toList();
        }
    }

    /** A figure, and how to read it. */
    public record Chart(String svg, String caption) {}

    /** How many rows a table lists, so that the page stays small enough to send. */
    static final int MOST_LISTED = 500;

    static Section of(String title, Block... blocks) {
        return new Section(title, List.of(blocks), List.of());
    }

    /** The anchor that the page's contents link to. */
    public String id() {
        return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
}
