package likeness.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.evaluate.RuleEvaluation;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.learn.rules.CodedTable;
import likeness.sample.TextbookTable;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.EnumNames;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableTrainingTest {
    private static final Work WORK = Work.onThreads(2);
    private final RandomGenerator random = new SplittableRandom(1);

    @ParameterizedTest
    @EnumSource(names = {"BEST_TOGETHER", "WHEEL", "TOURNAMENT"})
    void recoversThePlantedConceptExactly(SelectionMethod method) {
        CodedTable coded = new CodedTable(
                new FileSource(Origin.builtIn("textbook/train.csv"))
                        .read(Layout.AUTO, WORK)
                        .table(),
                "class",
                Map.of(),
                WORK);
        for (String refine : List.of("on", "off")) {
            TableRules rules = new TableTraining(
                            coded,
                            Settings.defaults()
                                    .with(Setting.SELECTION, EnumNames.of(method))
                                    .with(Setting.REFINE, refine),
                            WORK)
                    .runToEnd()
                    .rules();
            assertThat(rules.rules())
                    .extracting(rule -> rules.text().string(rule.when()).replace(" ", ""))
                    .containsExactlyInAnyOrderElementsOf(TextbookTable.CONCEPT);
            assertThat(rules.rules()).extracting(TableRules.Line::then).containsOnly("C1");
            assertThat(rules.otherwise()).isEqualTo("C2");
        }
    }

    @Test
    void ignoresNoiseInTheClasses() {
        TableRules rules = learn(noisy());
        assertThat(sentences(rules)).containsExactly("a is 0 and b is 1");
    }

    @Test
    void givesTheSameRulesForAnyOrderOfRowsAndNumberOfThreads() {
        List<String> lines = noisy();
        TableRules rules = learn(lines);
        Collections.reverse(lines.subList(1, lines.size()));
        Work alone = Work.onThreads(1);
        assertThat(new TableTraining(new CodedTable(table(lines), "class", Map.of(), alone), Settings.defaults(), alone)
                        .runToEnd()
                        .rules())
                .isEqualTo(rules);
    }

    @Test
    void binsNumbersWhereTheClassChangesForAnyNumberOfClasses() {
        List<String> lines = rows("age,class", 400, row -> {
            int age = row % 100;
            return age + "," + (age < 18 ? "child" : age < 67 ? "adult" : "senior");
        });
        TableRules rules = learn(lines);
        assertThat(rules.rules()).hasSize(2);
        assertThat(classes(rules, "age,x", "-5,", "17,", "18,", "66,", "67,", "1e3,"))
                .containsExactly("child", "child", "adult", "adult", "senior", "senior");
    }

    @Test
    void missingIsAValueAndAnUnseenValueFitsOnlyDontCare() {
        List<String> colours = List.of("red", "", "blue", "green", "N/A", "RED", "grey", "blue", "green");
        TableRules rules = learn(rows(
                "colour,class",
                180,
                row -> colours.get(row % 9) + ","
                        + (row % 9 == 1 || row % 9 == 4 ? "unknown" : row % 9 % 5 == 0 ? "warm" : "cold")));
        assertThat(classes(rules, "colour,x", "?,1", " Red ,1", "violet,1"))
                .containsExactly("unknown", "warm", rules.otherwise());
    }

    @Test
    void findsTheFewTellingColumnsOfAWideTable() {
        String header = IntStream.range(0, 400).mapToObj(column -> "c" + column).collect(Collectors.joining(","));
        TableRules rules = learn(rows(header + ",class", 600, row -> {
            int[] cells = random.ints(400, 0, 3).toArray();
            return Arrays.stream(cells).mapToObj(Integer::toString).collect(Collectors.joining(",")) + ","
                    + (cells[7] == 0 && cells[301] == 2);
        }));
        assertThat(sentences(rules)).containsExactly("c7 is 0 and c301 is 2");
    }

    @Test
    void learnsFromAnEvenShareOfAVeryLongTable() {
        Table table = table(rows("a,b,class", 120_000, row -> row % 7 + "," + row % 5 + "," + (row % 35 == 0)));
        CodedTable coded = new CodedTable(table, "class", Map.of(), WORK);
        assertThat(coded.rows()).isEqualTo(50_000);
        assertThat(sentences(new TableTraining(coded, Settings.defaults(), WORK)
                        .runToEnd()
                        .rules()))
                .containsExactly("a is 0 and b is 0");
    }

    @Test
    void rowNumbersDoNotGiveAwayASortedClass() {
        CodedTable coded = new CodedTable(
                table(rows("n,a,class", 100, row -> row + "," + row % 2 + "," + row / 50)), "class", Map.of(), WORK);
        assertThat(coded.warnings()).singleElement().asString().contains("\"n\" only tells the rows apart");
        assertThat(new TableTraining(coded, Settings.defaults(), WORK)
                        .runToEnd()
                        .rules()
                        .rules())
                .isEmpty();
    }

    @Test
    void aClassroomTableStillGetsItsRules() {
        TableRules rules = learn(List.of("a,b,class", "0,0,even", "0,1,odd", "1,0,odd", "1,1,even"));
        assertThat(classes(rules, "a,b", "0,0", "0,1", "1,0", "1,1")).containsExactly("even", "odd", "odd", "even");
    }

    @Test
    void anIntricateExactConceptGetsCheapRules() {
        List<String> lines = rows("a,b,c,d,e,class", 243, row -> {
            String digits = Integer.toString(243 + row, 3).substring(1);
            return String.join(",", digits.split("")) + ","
                    + (digits.chars().filter(digit -> digit == '0').count() == 2);
        });
        assertThat(new RuleEvaluation(learn(lines), table(lines), WORK)
                        .accuracy()
                        .orElseThrow())
                .isGreaterThan(0.95);
    }

    @Test
    void holdsTheListToTheSizeAskedFor() {
        CodedTable coded =
                new CodedTable(table(rows("a,class", 160, row -> row % 8 + ",k" + row % 8)), "class", Map.of(), WORK);
        assertThat(new TableTraining(coded, Settings.defaults().with(Setting.MAX_RULES, "3"), WORK)
                        .runToEnd()
                        .rules()
                        .rules())
                .hasSize(3);
    }

    @Test
    void refusesWhatCannotBeLearned() {
        assertThatThrownBy(() -> learn(List.of("a,kind", "1,x")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Its columns are a, kind");
        assertThatThrownBy(() -> learn(List.of("a,class", "1,x", "1,X", "2,")))
                .hasMessageContaining("fewer than 2 classes");
        assertThatThrownBy(() -> learn(rows("a,class", 300, row -> "1," + row)))
                .hasMessageContaining("more than 100 classes");
        assertThatThrownBy(() -> learn(List.of("a,class", "p,x", "q,y"))).hasMessageContaining("nothing to learn from");
    }

    private List<String> noisy() {
        return rows("a,b,c,d,class", 500, row -> {
            int[] cells = random.ints(4, 0, 3).toArray();
            return cells[0] + "," + cells[1] + "," + cells[2] + "," + cells[3] + ","
                    + ((cells[0] == 0 && cells[1] == 1) ^ random.nextInt(20) == 0);
        });
    }

    private static List<String> rows(String header, int count, IntFunction<String> row) {
        return Stream.concat(Stream.of(header), IntStream.range(0, count).mapToObj(row))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Table table(List<String> lines) {
        TableBuilder builder = new TableBuilder();
        for (int line = 1; line < lines.size(); line++) {
            builder.addRow(line + 1, List.of(lines.get(line).split(",", -1)));
        }
        return builder.build("rows.csv", List.of(lines.get(0).split(",")));
    }

    private static TableRules learn(List<String> lines) {
        return new TableTraining(new CodedTable(table(lines), "class", Map.of(), WORK), Settings.defaults(), WORK)
                .runToEnd()
                .rules();
    }

    private static List<String> sentences(TableRules rules) {
        return rules.rules().stream()
                .map(rule -> rules.text().sentence(rule.when()))
                .toList();
    }

    private static List<String> classes(TableRules rules, String... lines) {
        return Arrays.stream(rules.decide(table(List.of(lines)), WORK))
                .mapToObj(slot -> rules.line(slot).then())
                .toList();
    }
}
