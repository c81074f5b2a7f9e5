package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.sample.TaskFolders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code sweep} and {@code tune} on folders. In the commands, {@code ~} is the test's own folder. */
class TaskCommandsTest {
    private static final String BRIEF = " --kind cosine --generations 3 --vary selection=wheel,tournament";
    private static final String BOTH = " --task ~/tasks/paper --task ~/tasks/customers";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writeTasks() throws IOException {
        TaskFolders.write(folder);
    }

    private int run(String command) {
        String[] args = Stream.of(command.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new);
        return Cli.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    @Test
    void severalTasksGiveTheRowsOfEachAloneAndADiagram() throws IOException {
        assertThat(run("sweep --seeds 3 --out ~/both --chart-format svg" + BOTH + BRIEF))
                .isZero();
        assertThat(run(
                        "sweep sample-data/paper/train.json --truth sample-data/paper/train-truth.csv --test sample-data/paper/test.json"
                                + " --test-truth sample-data/paper/test-truth.csv --seeds 3 --out ~/one --chart-format svg"
                                + BRIEF))
                .isZero();

        List<String> alone = lines("one/runs.csv");
        assertThat(lines("both/runs.csv"))
                .hasSize(1 + 2 * 2 * 3)
                .startsWith("task," + alone.get(0))
                .containsAll(alone.stream().skip(1).map(row -> "paper," + row).toList());
        assertThat(lines("both/mean-ranks.csv")).hasSize(1 + 4);
        assertThat(lines("both/verdict.txt").get(0)).startsWith("No clear difference by held-back F1 over 2 tasks");
        assertThat(folder.resolve("both/sweep-critical-difference.svg"))
                .content()
                .contains("CD = 3.32", "Tournament");
        assertThat(folder.resolve("both/customers-sweep-boxes.svg")).isNotEmptyFile();
        assertThat(folder.resolve("both/ranking.tex")).content().contains("Mean rank", "\\toprule");
        assertThat(folder.resolve("both/setup.txt"))
                .content()
                .contains(
                        "Version: Likeness",
                        "Training set of customers: crm.csv, shop.csv, train-truth.csv",
                        "generations = 3",
                        "Runs: 12 of 12");
    }

    @Test
    void aTaskMayListPairs() throws IOException {
        Path pairs = Files.createDirectory(folder.resolve("pairs"));
        for (String table : List.of("A", "B")) {
            Files.write(
                    pairs.resolve("table" + table + ".csv"),
                    IntStream.rangeClosed(-1, 59)
                            .mapToObj(i -> i < 0 ? "id,name,town" : i + ",n" + i / 2 + ",t" + i % 5)
                            .toList());
        }
        Files.write(
                pairs.resolve("train.csv"),
                Stream.concat(
                                Stream.of("ltable_id,rtable_id,label"),
                                IntStream.range(0, 300)
                                        .mapToObj(i -> i / 5 + "," + (i / 5 + i % 5) % 60 + "," + (i % 5 == 0 ? 1 : 0)))
                        .toList());

        assertThat(run("sweep --task ~/pairs --seeds 2 --out ~/out --chart-format svg" + BRIEF))
                .as("%s", err)
                .isZero();

        assertThat(lines("out/runs.csv").get(1)).startsWith("pairs,wheel,1,").endsWith(",pairs,");
        assertThat(out.toString()).contains("Held-back F1 is pair F1");
    }

    @Test
    void aTaskThatCannotBeTrainedOnDoesNotCostTheOthers() throws IOException {
        assertThat(run("sweep --seeds 1 --evaluations 24 --out ~/out --chart-format svg" + BOTH + BRIEF))
                .isZero();

        assertThat(err.toString()).contains("paper has no runs", "does not cover the first generation");
        assertThat(lines("out/runs.csv")).hasSize(1 + 2);
    }

    @Test
    void learningCurvesEndWhereThePairsDo() throws IOException {
        assertThat(run(
                        "sweep --task ~/tasks/paper --folds 2 --seeds 4 --labels 60,10,900000 --no-baselines --out ~/out --chart-format svg"
                                + BRIEF))
                .isZero();

        assertThat(lines("out/learning.csv")).hasSize(1 + 2 * 4 * 2);
        assertThat(lines("out/sweep-learning.csv")).hasSize(1 + 2 * 2);
        assertThat(out.toString()).contains("repeated 2-fold", "ends before 900,000 labels");
    }

    @Test
    void theWinnerOfARaceIsTheSameOnAnyThreadsAndItsFlagsTrainItsModel() throws IOException {
        String tune = "tune --task ~/tasks/paper --budget 60 --vary mutation-chance=0.1:0.9:0.1" + BRIEF;
        assertThat(run(tune + " --threads 1 --out ~/one --model-out ~/tuned.json"))
                .isZero();
        assertThat(run(tune + " --threads 3 --out ~/three")).isZero();
        String flags = out.toString()
                .lines()
                .filter(line -> line.startsWith("Train with: "))
                .findFirst()
                .orElseThrow()
                .substring(12);
        assertThat(run(
                        "train ~/tasks/paper/train/train.json --truth ~/tasks/paper/train-truth.csv --out ~/trained.json "
                                + flags))
                .as("%s", err)
                .isZero();

        assertThat(lines("one/race.csv")).hasSizeBetween(1 + 40, 1 + 60).isEqualTo(lines("three/race.csv"));
        assertThat(out.toString()).contains("won by held-back F1", "Test cluster F1 of paper, which decided nothing");
        assertThat(folder.resolve("tuned.json")).hasSameTextualContentAs(folder.resolve("trained.json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sweep                                                 | There is no data
            sweep --task ~/nowhere                                | There is no folder
            sweep --task ~/tasks                                  | is not a task
            sweep --task ~/tasks/paper --task ~/tasks/paper       | Two tasks are called
            sweep --task ~/tasks/paper ~/tasks/customers          | --task before each folder
            sweep --task ~/tasks/paper --folds 1                  | Folds must be
            sweep --task ~/tasks/paper --labels few               | A number of labels must be
            sweep --task ~/tasks/paper --labels 10 --no-hold-back | held-back entities
            tune --task ~/tasks/paper --budget 3                  | The budget must be
            tune --task ~/tasks/paper --by loss                   | held-back
            tune --task ~/tasks/paper --folds 100                 | too little truth
            """)
    void badInputGetsOneMessageAndWritesNothing(String command, String message) {
        assertThat(run(command + " --out ~/out")).isEqualTo(Cli.BAD_INPUT);

        assertThat(err.toString()).contains(message).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
