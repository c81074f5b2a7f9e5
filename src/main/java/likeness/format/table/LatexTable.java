package likeness.format.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table as LaTeX in the style of booktabs, to {@code \input} in a paper. Every cell prints as the text that it holds. */
public final class LatexTable {
    /** A longer table may not fit a page, so it is a {@code longtable}. */
    private static final int MOST_ROWS_ON_A_PAGE = 45;

    private static final int MOST_DECIMALS = 6;
    private static final MathContext SHOWN_DIGITS = new MathContext(4);
    private static final Pattern FIGURE = Pattern.compile("[<>≤≥]? ?[-+−]?\\d[-+−\\d.,e%±–() \\[\\]]*|[-–]?");

    /** What TeX would obey, or print as something else, and the symbols that pdfLaTeX lacks. */
    private static final Map<Character, String> ESCAPES = Map.ofEntries(
            Map.entry('\\', "\\textbackslash{}"),
            Map.entry('{', "\\{"),
            Map.entry('}', "\\}"),
            Map.entry('$', "\\$"),
            Map.entry('&', "\\&"),
            Map.entry('#', "\\#"),
            Map.entry('%', "\\%"),
            Map.entry('_', "\\_"),
            Map.entry('^', "\\textasciicircum{}"),
            Map.entry('~', "\\textasciitilde{}"),
            Map.entry('<', "\\textless{}"),
            Map.entry('>', "\\textgreater{}"),
            Map.entry('|', "\\textbar{}"),
            Map.entry('`', "\\textasciigrave{}"),
            Map.entry('\'', "\\textquotesingle{}"),
            Map.entry('"', "\\texttt{\\char34}"),
            // At the start of a row, these would be read as an option of the line break before it.
            Map.entry('[', "{[}"),
            Map.entry('*', "{*}"),
            Map.entry('−', "$-$"),
            Map.entry('≤', "$\\leq$"),
            Map.entry('≥', "$\\geq$"),
            Map.entry('≠', "$\\neq$"),
            Map.entry('≈', "$\\approx$"),
            Map.entry('∞', "$\\infty$"),
            Map.entry('∈', "$\\in$"),
            Map.entry('∧', "$\\wedge$"));

    private LatexTable() {}

    /** A cell is a {@link Number}, or else text. Columns of figures align right, with as many decimals in each row. */
    public static String of(List<String> columns, List<? extends List<?>> rows) {
        boolean isLong = rows.size() > MOST_ROWS_ON_A_PAGE;
        String environment = isLong ? "longtable" : "tabular";
        int[] decimals = new int[columns.size()];
        StringBuilder alignments = new StringBuilder();
        for (int column = 0; column < columns.size(); column++) {
            int at = column;
            List<?> cells = rows.stream().map(row -> row.get(at)).toList();
            decimals[column] =
                    cells.stream().mapToInt(LatexTable::decimals).max().orElse(0);
            alignments.append(cells.stream().allMatch(LatexTable::isFigure) ? 'r' : 'l');
        }
        StringBuilder latex = new StringBuilder("% Needs \\usepackage{booktabs" + (isLong ? ",longtable" : "")
                + "}. Scripts other than Latin need LuaLaTeX or XeLaTeX, and a font that has them.\n");
        latex.append("\\begin{")
                .append(environment)
                .append("}{")
                .append(alignments)
                .append("}\n\\toprule\n");
        latex.append(line(columns, decimals)).append(isLong ? "\\midrule\n\\endhead\n" : "\\midrule\n");
        rows.forEach(row -> latex.append(line(row, decimals)));
        return latex.append("\\bottomrule\n\\end{")
                .append(environment)
                .append("}\n")
                .toString();
    }

    /** LaTeX that prints this text, on one line. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if ((character == '-' || character == ',') && i > 0 && text.charAt(i - 1) == character) {
                // Two hyphens would become a dash, and two commas a quotation mark.
                escaped.append("\\kern0pt ");
            }
            escaped.append(
                    Character.isISOControl(character)
                            ? " "
                            : ESCAPES.getOrDefault(character, String.valueOf(character)));
        }
        return escaped.toString();
    }

    private static String line(List<?> cells, int[] decimals) {
        return IntStream.range(0, decimals.length)
                .mapToObj(column -> escape(text(cells.get(column), decimals[column])))
                .collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    private static String text(Object cell, int decimals) {
        if (!(cell instanceof Number number)) {
            return cell.toString();
        }
        if (!Double.isFinite(number.doubleValue())) {
            return Double.isNaN(number.doubleValue()) ? "–" : number.doubleValue() < 0 ? "−∞" : "∞";
        }
        BigDecimal exact = new BigDecimal(number.toString());
        BigDecimal brief = exact.round(SHOWN_DIGITS).stripTrailingZeros();
        // A tiny number, such as a p-value, must neither read as 0 nor widen its whole column.
        String digits = brief.scale() > decimals
                ? brief.toString()
                : exact.setScale(decimals, RoundingMode.HALF_UP).toPlainString();
        return digits.replace('-', '−');
    }

    /** The decimals that show four digits of the cell, or all that it has. */
    private static int decimals(Object cell) {
        if (cell instanceof Number number && Double.isFinite(number.doubleValue())) {
            int scale = new BigDecimal(number.toString())
                    .round(SHOWN_DIGITS)
                    .stripTrailingZeros()
                    .scale();
            return scale > MOST_DECIMALS ? 0 : Math.max(0, scale);
        }
        return 0;
    }

    private static boolean isFigure(Object cell) {
        return cell instanceof Number || FIGURE.matcher(cell.toString()).matches();
    }
}
