package likeness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Models and rule lists that release 1.0.0 saved still give what they gave then. */
class ReleasedFilesTest {
    private static final Path RELEASE = Path.of("src/test/resources/likeness/release-1.0.0");

    @TempDir
    Path folder;

    static Stream<Arguments> models() {
        List<String> paper = List.of("paper/test.json");
        List<String> customers = List.of("customers/crm.csv", "customers/shop.csv");
        return Stream.of(
                Arguments.of("cosine", paper),
                Arguments.of("evidence-paper", paper),
                Arguments.of("evidence", customers),
                Arguments.of("evidence-unlabelled", customers),
                Arguments.of("rules", customers));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aModelGivesTheSameClusters(String model, List<String> data) throws IOException {
        Path clusters = apply("match", model, data, "--out");

        assertThat(members(clusters)).containsExactlyInAnyOrderElementsOf(members(expected(model + "-clusters.csv")));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aModelGivesTheSameScores(String model, List<String> data) throws IOException {
        Path pairs = RELEASE.resolve("data").resolve(data.get(0)).resolveSibling("pairs.csv");
        List<List<String>> then = cells(expected(model + "-scores.csv"), "left_id", "right_id", "match", "score");

        Path scores = apply("score", model, data, "--pairs", pairs.toString(), "--out");

        List<List<String>> now = cells(scores, "left_id", "right_id", "match", "score");
        assertThat(now).zipSatisfy(then, (pair, before) -> {
            assertThat(pair.subList(0, 3)).isEqualTo(before.subList(0, 3));
            assertThat(Double.parseDouble(pair.get(3))).isCloseTo(Double.parseDouble(before.get(3)), within(1e-6));
        });
    }

    @Test
    void aRuleListGivesTheSamePredictions() throws IOException {
        Path predictions = apply("rules", "table-rules", List.of("textbook/test.csv"), "--predictions");

        assertThat(cells(predictions, "predicted", "rule"))
                .isEqualTo(cells(expected("table-rules-predictions.csv"), "predicted", "rule"));
    }

    /** Its scores depend on how signs are folded, so only a plain duplicate is pinned. */
    @Test
    void aModelOfValuesWithSignsAndSymbolsStillApplies() throws IOException {
        Path clusters = apply("match", "symbols", List.of("symbols/people.csv"), "--out");

        assertThat(members(clusters)).contains(Set.of("r111", "r112"));
    }

    /** Runs a command whose last flag names a file to write, and gives that file. */
    private Path apply(String command, String model, List<String> data, String... flags) {
        Path written = folder.resolve("written.csv");
        String[] args = Stream.of(
                        Stream.of(command),
                        data.stream().map(RELEASE.resolve("data")::resolve),
                        Stream.of("--model", RELEASE.resolve("models/" + model + ".json")),
                        Stream.of(flags),
                        Stream.of(written))
                .flatMap(part -> part.map(Object::toString))
                .toArray(String[]::new);
        StringWriter err = new StringWriter();
        assertThat(Cli.run(new PrintWriter(new StringWriter()), new PrintWriter(err), args))
                .as(err::toString)
                .isZero();
        return written;
    }

    private static Path expected(String name) {
        return RELEASE.resolve("expected").resolve(name);
    }

    /** The ids in each cluster. How clusters are numbered is free to change. */
    private static Collection<Set<String>> members(Path clusters) throws IOException {
        return cells(clusters, "cluster_id", "id").stream()
                .collect(Collectors.groupingBy(
                        row -> row.get(0), Collectors.mapping(row -> row.get(1), Collectors.toSet())))
                .values();
    }

    /** These columns of each row. They stand before any cell that could hold a comma. */
    private static List<List<String>> cells(Path csv, String... columns) throws IOException {
        List<List<String>> rows = Files.readString(csv)
                .replace("\uFEFF", "")
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        return rows.stream()
                .skip(1)
                .map(row -> Stream.of(columns)
                        .map(rows.get(0)::indexOf)
                        .map(row::get)
                        .toList())
                .toList();
    }
}
