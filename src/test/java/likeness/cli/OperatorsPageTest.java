package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import likeness.api.Linker;
import likeness.api.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what docs/operators.md says, and then what it warns of. */
class OperatorsPageTest {
    private static final String DATA = " sample-data/paper/train.json --truth sample-data/paper/train-truth.csv ";
    private static final String TRAIN = "train" + DATA + "--kind cosine --generations 3 --out model.json ";

    @TempDir
    Path folder;

    @Test
    void thePagesOperatorTrainsAndSweepsAndItsModelOpensWithoutTheJar() throws IOException {
        String page = Files.readString(Path.of("docs/operators.md"));
        Files.writeString(folder.resolve("Boltzmann.java"), blocks(page, "java").get(0));
        for (String block : blocks(page, "sh")) {
            follow(block);
        }
        assertThat(folder.resolve("boltzmann.json"))
                .content()
                .contains("plugin-boltzmann")
                .doesNotContain(".jar");
        assertThat(folder.resolve("boltzmann/runs.csv")).content().contains("plugin-boltzmann");
        assertThat(likeness("evaluate" + DATA + "--model boltzmann.json")).isEmpty();
        assertThat(likeness(TRAIN + "--selection plugin-boltzmann")).contains("plugin-boltzmann", "--plugin");
        assertThat(likeness(TRAIN + "--plugin boltzmann.jar --mutation plugin-boltzmann"))
                .contains("No MutationOperator");

        Linker linker = new Linker()
                .withSetting("kind", "cosine")
                .withSetting("selection", "plugin-boltzmann")
                .withPlugin(folder.resolve("boltzmann.jar"));
        linker.trainWithTruth(
                        Rows.inFile(Path.of("sample-data/paper/train-truth.csv")),
                        Rows.inFile(Path.of("sample-data/paper/train.json")))
                .save(folder.resolve("library.json"));
        assertThat(folder.resolve("library.json")).hasSameTextualContentAs(folder.resolve("boltzmann.json"));
    }

    @Test
    void aCrossoverAndAMutationLoadTooAndTheirFaultsAreNamed() throws IOException {
        Files.writeString(folder.resolve("Own.java"), """
                import java.util.random.RandomGenerator;
                import likeness.spi.*;
                public class Own implements CrossoverOperator, MutationOperator, SelectionOperator {
                    public String name() { return "own"; }
                    public double[] cross(double[] first, double[] second, double alpha, RandomGenerator random) {
                        return alpha == 0 ? new double[1] : first;
                    }
                    public void mutate(double[] weights, double rate, RandomGenerator random) {
                        java.util.Arrays.fill(weights, rate == 0 ? Double.NaN : 7 / (rate == 1 ? 0 : 1));
                    }
                    public int[] parents(double[] fitness, int matings, RandomGenerator random) { return new int[] {0}; }
                }
                """);
        follow("""
                javac -cp target/likeness.jar -d classes Own.java
                jar --create --file empty.jar -C classes .
                mkdir -p classes/META-INF/services
                echo Own > classes/META-INF/services/likeness.spi.Operator
                jar --create --file own.jar -C classes .
                jar --create --file twin.jar -C classes .
                echo Gone > classes/META-INF/services/likeness.spi.Operator
                jar --create --file gone.jar -C classes .
                """);
        String own = TRAIN + "--plugin own.jar --crossover plugin-own --mutation plugin-own --mutation-chance 1 ";
        assertThat(likeness(own + "--history history.csv")).isEmpty();
        assertThat(folder.resolve("history.csv"))
                .content()
                .as("all weights are clamped to 1, which leaves no diversity")
                .containsPattern(",0(\\.0)?,\\s*$");
        assertThat(likeness(own + "--crossover-alpha 0")).contains("plugin-own must give", "weights");
        assertThat(likeness(own + "--mutation-rate 0")).contains("NaN");
        assertThat(likeness(own + "--mutation-rate 1"))
                .contains("plugin-own failed", "Own.java:9")
                .hasLineCount(1);
        assertThat(likeness(own + "--selection plugin-own")).contains("parents, each an index");
        assertThat(likeness(own + "--plugin twin.jar")).contains("a second operator called plugin-own");
        assertThat(likeness(own + "--plugin empty.jar")).contains("has no operator");
        assertThat(likeness(own + "--plugin gone.jar")).contains("Cannot load", "Gone");
        assertThat(likeness(own + "--plugin absent.jar")).contains("There is no jar");
    }

    private static List<String> blocks(String page, String language) {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private void follow(String script) throws IOException {
        for (String line : script.lines().toList()) {
            String[] words = line.split(" ", 2);
            String[] arguments = arguments(words[1]);
            switch (words[0]) {
                case "mkdir" -> Files.createDirectories(Path.of(arguments[1]));
                case "echo" -> Files.writeString(Path.of(arguments[2]), arguments[0]);
                case "likeness" -> assertThat(likeness(words[1])).isEmpty();
                default ->
                    assertThat(ToolProvider.findFirst(words[0]).orElseThrow().run(System.out, System.err, arguments))
                            .as(line)
                            .isZero();
            }
        }
    }

    /** The error message, or nothing if the command succeeds. */
    private String likeness(String line) {
        StringWriter err = new StringWriter();
        int code = Cli.run(new PrintWriter(new StringWriter()), new PrintWriter(err), arguments(line));
        assertThat(code).as(err.toString()).isIn(0, Cli.BAD_INPUT);
        return code == 0 ? "" : err.toString();
    }

    /** The words, with the reader's own files moved to the test's folder. */
    private String[] arguments(String line) {
        return Arrays.stream(line.strip().split(" +"))
                .map(word -> word.equals("target/likeness.jar")
                        ? System.getProperty("java.class.path")
                        : word.matches("classes.*|boltzmann|\\w+\\.\\w+")
                                ? folder.resolve(word).toString()
                                : word)
                .toArray(String[]::new);
    }
}
