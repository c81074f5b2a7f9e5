package likeness.format.data;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.store.Table;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.InputException;

/** Reads the cells of a truth file that say whether a pair matches. */
final class Verdicts {
    private static final int ROWS_TRIED = 2_000;
    private static final Set<String> SAME = Set.of(
            "1",
            "+",
            "true",
            "t",
            "yes",
            "y",
            "match",
            "same",
            "duplicate",
            "wahr",
            "vrai",
            "ja",
            "j",
            "oui",
            "si",
            "sim",
            "verdadero",
            "vero",
            "waar");
    private static final Set<String> DIFFERENT = Set.of(
            "0",
            "-",
            "false",
            "f",
            "no",
            "n",
            "nonmatch",
            "nomatch",
            "notmatch",
            "different",
            "distinct",
            "falsch",
            "faux",
            "nein",
            "non",
            "nee",
            "nao",
            "falso",
            "onwaar");
    private static final Set<String> UNKNOWN = Set.of("", "?", "unsure", "unknown", "na", "n/a", "nan", "null");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*[.,]?\\d+([eE][-+]?\\d+)?");

    private Verdicts() {}

    static Answer read(Table table, int row, int column) {
        String cell = table.cell(row, column).strip();
        return parse(cell)
                .orElseThrow(() -> new InputException(
                        Wording.place(table.name(), table.line(row)) + " has the label " + Wording.quote(cell)
                                + " in " + Wording.quote(table.columns().get(column))
                                + ". Write 1 for a match and 0 for a different pair."));
    }

    /**
     * The column of labels, by its name or else by its values, or -1 in a list of matches alone. In pairs that Likeness
     * exported, a column that the user added goes before Likeness's own verdicts.
     */
    static int column(Table table, PairColumns columns) {
        boolean isExport = isLikenessOwn(table, columns.label());
        if (columns.label() >= 0 && !isExport) {
            return columns.label();
        }
        List<Integer> taken = List.of(
                columns.left(),
                columns.right(),
                columns.leftSource(),
                columns.rightSource(),
                columns.label(),
                isExport ? table.columns().indexOf("score") : -1);
        int[] rows = isExport ? IntStream.range(0, table.size()).toArray() : table.sample(ROWS_TRIED);
        int[] found = IntStream.range(0, table.columns().size())
                .filter(column -> !taken.contains(column)
                        && !PairColumns.isCounter(table, column)
                        && holdsVerdicts(table, rows, column, isExport))
                .toArray();
        if (found.length > 1) {
            throw new InputException(table.name() + " could have its labels in any of "
                    + Wording.quoteAll(
                            Arrays.stream(found).mapToObj(table.columns()::get).toList())
                    + ". Call the right column label or, if every pair is a match, keep only the ids.");
        }
        return found.length == 0 ? columns.label() : found[0];
    }

    /** Whether the column is the verdict that Likeness writes after each pair's score. */
    static boolean isLikenessOwn(Table table, int column) {
        return column > 0 && table.columns().subList(column - 1, column + 1).equals(List.of("score", "match"));
    }

    /** Whether most cells are labels. Unless labels are expected, some must say that the pair is no match. */
    private static boolean holdsVerdicts(Table table, int[] rows, int column, boolean areExpected) {
        List<Optional<Answer>> answers = Arrays.stream(rows)
                .mapToObj(row -> parse(table.cell(row, column).strip()))
                .filter(answer -> !answer.equals(Optional.of(Answer.UNKNOWN)))
                .toList();
        return (areExpected || answers.contains(Optional.of(Answer.DIFFERENT)))
                && 4 * answers.stream().filter(Optional::isEmpty).count() < answers.size();
    }

    static Optional<Answer> parse(String typed) {
        String cell = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        if (cell.length() > 1 && NUMBER.matcher(cell).matches()) {
            return Optional.of(Double.parseDouble(cell.replace(',', '.')))
                    .filter(score -> Math.abs(score) <= 1)
                    .map(score -> score >= 0.5 ? Answer.SAME : Answer.DIFFERENT);
        }
        String word = cell.length() > 1 ? Folding.nameKey(cell) : cell.toLowerCase(Locale.ROOT);
        if (UNKNOWN.contains(word)) {
            return Optional.of(Answer.UNKNOWN);
        }
        if (SAME.contains(word)) {
            return Optional.of(Answer.SAME);
        }
        return DIFFERENT.contains(word) ? Optional.of(Answer.DIFFERENT) : Optional.empty();
    }
}
