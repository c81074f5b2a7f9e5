package likeness.format.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.table.Layout;
import likeness.format.table.Source;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * The answers in a filled review sheet or a table of labelled pairs. A line that cannot be used costs only itself, and
 * is named in a warning.
 *
 * @param answers by {@link Pair}; {@link Answer#UNKNOWN} where someone wrote that they could not tell
 * @param blank how many lines were left empty
 */
public record AnswerFile(String name, Map<Long, Answer> answers, int blank, List<String> warnings) {
    /** Refuses a table that has no column of answers, and one of whose answers none can be used. */
    public static AnswerFile read(Source source, Dataset dataset, Work work) {
        Ids ids = new Ids(dataset, work);
        Table table = TruthFile.table(source, ids, work).table();
        if (table.size() == 0) {
            return new AnswerFile(table.name(), Map.of(), 0, List.of());
        }
        return new Lines(table, PairColumns.of(table), ids).readAll().toFile();
    }

    /** Whether the source is a table of pairs with an answer on any but the known ones, be it one that cannot be used. */
    public static boolean holdsOthers(Source source, Dataset dataset, Set<Long> known, Work work) {
        Ids ids = new Ids(dataset, work);
        Table table;
        try {
            table = source.read(Layout.AUTO, work).table();
        } catch (InputException noTable) {
            return false;
        }
        return PairColumns.named(table)
                .filter(columns -> columns.label() >= 0 && !Verdicts.isLikenessOwn(table, columns.label()))
                .map(columns -> new Lines(table, columns, ids).readAll())
                .filter(lines -> !lines.unread.isEmpty()
                        || !known.containsAll(lines.answers.keySet())
                        || (lines.answers.isEmpty() && !lines.lapsed.isEmpty()))
                .isPresent();
    }

    /** Such as "sheet.xlsx holds 12 answers: 7 same, 5 different. 3 more are unsure or empty." */
    public String describe() {
        int same = Collections.frequency(answers.values(), Answer.SAME);
        int different = Collections.frequency(answers.values(), Answer.DIFFERENT);
        int open = blank + answers.size() - same - different;
        return name + " holds " + Wording.count(same + different, "answer") + ": " + Wording.number(same) + " same, "
                + Wording.number(different) + " different."
                + (open == 0 ? "" : " Unsure or empty: " + Wording.count(open, "line") + ".");
    }

    private static final class Lines {
        private static final int MOST_NAMED = 12;

        private final Table table;
        private final int answerColumn;
        private final boolean isLikenessOwn;
        private final SheetSide left;
        private final SheetSide right;
        private final Map<Long, Answer> answers = new LinkedHashMap<>();
        private final Map<Long, Integer> lineOfPair = new HashMap<>();
        private final Map<Long, String> disputed = new LinkedHashMap<>();
        private final List<String> unread = new ArrayList<>();
        private final List<String> lapsed = new ArrayList<>();
        private int blank;

        Lines(Table table, PairColumns columns, Ids ids) {
            this.table = table;
            this.answerColumn = answerColumn(table, columns);
            this.isLikenessOwn = Verdicts.isLikenessOwn(table, answerColumn);
            SourceNames names = new SourceNames(table, columns, ids);
            int leftSource = ListedPairs.leftSource(table, columns, ids);
            this.left = new SheetSide(
                    table, "left_", columns.left(), sources(columns.leftSource(), leftSource, names), ids);
            this.right = new SheetSide(
                    table,
                    "right_",
                    columns.right(),
                    sources(columns.rightSource(), leftSource < 0 ? -1 : 1 - leftSource, names),
                    ids);
        }

        Lines readAll() {
            Set<Answer> written = IntStream.range(0, table.size())
                    .mapToObj(line -> WrittenAnswer.read(table.cell(line, answerColumn)))
                    .flatMap(Optional::stream)
                    .collect(Collectors.toSet());
            for (int line = 0; line < table.size(); line++) {
                String cell = table.cell(line, answerColumn);
                // Where nothing else says yes, an x under "same" is a tick.
                Optional<Answer> answer = WrittenAnswer.isX(cell) && !written.contains(Answer.SAME)
                        ? Optional.of(Answer.SAME)
                        : WrittenAnswer.read(cell);
                if (cell.isBlank()) {
                    blank++;
                } else if (answer.isEmpty()) {
                    unread.add(Wording.quote(cell.strip()) + " on line " + table.line(line));
                } else {
                    add(line, answer.get());
                }
            }
            return this;
        }

        AnswerFile toFile() {
            answers.keySet().removeAll(disputed.keySet());
            List<String> warnings = warnings();
            if (answers.isEmpty() && unread.size() + lapsed.size() > 0) {
                throw new InputException(String.join(" ", warnings));
            }
            return new AnswerFile(table.name(), answers, blank, warnings);
        }

        private void add(int line, Answer answer) {
            int a = left.profile(line);
            int b = right.profile(line);
            if (a == SheetSide.NOT_FOUND || b == SheetSide.NOT_FOUND) {
                lapsed.add(Wording.quote((a == SheetSide.NOT_FOUND ? left : right).id(line)) + " on line "
                        + table.line(line));
            } else if (a != b) {
                long pair = Pair.of(a, b);
                Answer earlier = answers.getOrDefault(pair, Answer.UNKNOWN);
                if (earlier == Answer.UNKNOWN) {
                    answers.put(pair, answer);
                    lineOfPair.put(pair, table.line(line));
                } else if (answer != Answer.UNKNOWN && answer != earlier) {
                    disputed.put(pair, "lines " + lineOfPair.get(pair) + " and " + table.line(line));
                }
            }
        }

        private List<String> warnings() {
            List<String> warnings = new ArrayList<>();
            if (isLikenessOwn) {
                warnings.add(
                        table.name()
                                + " has its answers in \"match\", which looks like Likeness's own verdict. Put yours in a column called same.");
            }
            warn(warnings, unread, "cannot be read", "Write yes or no.");
            warn(
                    warnings,
                    lapsed,
                    "is about a row that the data does not hold, or that is someone else now",
                    "Was it made from this list?");
            warn(warnings, disputed.values(), "is given both ways", "Keep one.");
            return warnings;
        }

        private void warn(List<String> warnings, Collection<String> places, String fault, String cure) {
            if (!places.isEmpty()) {
                warnings.add("Left out of " + table.name() + ", because the answer " + fault + ": "
                        + places.stream().limit(MOST_NAMED).collect(Collectors.joining("; "))
                        + (places.size() > MOST_NAMED
                                ? "; and " + Wording.number(places.size() - MOST_NAMED) + " more"
                                : "")
                        + ". " + cure);
            }
        }

        private IntUnaryOperator sources(int column, int usual, SourceNames names) {
            return line -> {
                int named = column < 0 ? -1 : names.of(table.cell(line, column));
                return named < 0 ? usual : named;
            };
        }

        /** The column called same, or one that someone has renamed to such as "Same person?", or else as in a truth file. */
        private static int answerColumn(Table table, PairColumns columns) {
            List<Integer> named = IntStream.range(0, table.columns().size())
                    .filter(column -> Columns.key(table.columns().get(column)).startsWith("same"))
                    .boxed()
                    .toList();
            int found = named.stream()
                    .filter(column -> IntStream.range(0, table.size())
                            .anyMatch(line -> !table.cell(line, column).isBlank()))
                    .findFirst()
                    .orElseGet(() -> named.isEmpty() ? Verdicts.column(table, columns) : named.get(0));
            if (found < 0) {
                throw new InputException(
                        table.name() + " has no column of answers. Add one called same, with yes or no for each pair.");
            }
            return found;
        }
    }
}
