package likeness.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.evaluate.RuleEvaluation;
import likeness.score.rules.PairRules;
import likeness.score.rules.RuleText;
import likeness.score.rules.TableRules;
import likeness.text.Wording;

/** Prints lists of rules. */
final class RuleListing {
    /** Past these, rule strings and the confusion matrix would not fit a terminal. */
    private static final int WIDEST_STRING = 48;

    private static final int MOST_CLASSES_SHOWN = 12;

    private RuleListing() {}

    static void print(PairRules policy, double threshold, Terminal terminal) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Rule", "Score", "Then", "If")));
        for (int slot = 0; slot <= policy.rules().size(); slot++) {
            PairRules.Line line = policy.line(slot);
            rows.add(List.of(
                    RuleText.name(slot, policy.rules().size()),
                    share(OptionalDouble.of(line.score())),
                    policy.verdict(slot, threshold),
                    policy.text().sentence(line.when())));
        }
        printAligned(rows, terminal);
    }

    /** The rules in order, with each one's coverage and accuracy on the table. */
    static void print(RuleEvaluation applied, Terminal terminal) {
        TableRules rules = applied.rules();
        RuleText text = rules.text();
        boolean stringsFit =
                rules.rules().stream().allMatch(rule -> text.string(rule.when()).length() <= WIDEST_STRING);
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("Rule", "Rows", "Accuracy", stringsFit ? "String" : "", "Then", "If")));
        for (int slot = 0; slot <= rules.rules().size(); slot++) {
            TableRules.Line line = rules.line(slot);
            rows.add(List.of(
                    RuleText.name(slot, rules.rules().size()),
                    Wording.number(applied.covered(slot)),
                    share(applied.accuracy(slot)),
                    stringsFit ? text.string(line.when()) : "",
                    line.then(),
                    text.sentence(line.when())));
        }
        printAligned(rows, terminal);
    }

    static void printAccuracy(RuleEvaluation applied, Terminal terminal) {
        if (applied.judged() > 0) {
            terminal.print(
                    "Accuracy on %s: %s (%s of %s).",
                    applied.table().name(),
                    share(applied.accuracy()),
                    Wording.number(applied.right()),
                    Wording.count(applied.judged(), "row"));
        }
    }

    static void printConfusion(RuleEvaluation applied, Terminal terminal) {
        List<String> classes = applied.classes();
        if (applied.judged() > 0 && classes.size() <= MOST_CLASSES_SHOWN) {
            List<List<String>> rows = new ArrayList<>();
            rows.add(Stream.concat(Stream.of("True \\ given"), classes.stream()).toList());
            for (String actual : classes) {
                rows.add(Stream.concat(
                                Stream.of(actual),
                                classes.stream().map(given -> Wording.number(applied.count(actual, given))))
                        .toList());
            }
            terminal.print("");
            printAligned(rows, terminal);
        }
    }

    private static String share(OptionalDouble share) {
        return share.isPresent() ? String.format(Locale.ROOT, "%.4f", share.getAsDouble()) : "-";
    }

    private static void printAligned(List<List<String>> rows, Terminal terminal) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        for (List<String> row : rows) {
            String line = IntStream.range(0, widths.length)
                    .filter(column -> widths[column] > 0)
                    .mapToObj(column -> row.get(column)
                            + " ".repeat(widths[column] - row.get(column).length()))
                    .collect(Collectors.joining("  "));
            terminal.print("%s", line.replaceAll("\\p{Cc}", " ").stripTrailing());
        }
    }
}
