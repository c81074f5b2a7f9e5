package likeness.ui.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Projects that release 1.0.0 saved open whole, in a folder that they were not saved in. */
class ReleasedProjectsTest {
    private static final Path RELEASE = Path.of("src/test/resources/likeness/release-1.0.0");

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheRelease() throws IOException {
        try (Stream<Path> files = Files.walk(RELEASE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(RELEASE.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        // The Rules page saved its tables by their full paths.
        Path research = project("research");
        String data = folder.resolve("data").toString().replace('\\', '/');
        Files.writeString(research, Files.readString(research).replace("/release-1.0.0/data", data));
    }

    @ParameterizedTest
    @ValueSource(strings = {"research", "review", "corrected", "split"})
    void aProjectShowsWhatItShowed(String name) throws IOException {
        ReopenedProject opened = open(name);

        assertThat(opened.contents()).containsExactlyElementsOf(expected(name, "contents"));
        assertThat(opened.clusters()).containsExactlyElementsOf(expected(name, "clusters"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"review", "symbols"})
    void everyAnswerStillBindsItsRows(String name) throws IOException {
        ReopenedProject opened = open(name);

        assertThat(opened.answers()).containsExactlyElementsOf(expected(name, "answers"));
        assertThat(opened.brokenAnswers()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"research", "review", "corrected", "split"})
    void savingAgainLosesNothing(String name) throws IOException {
        Map<String, String> before = values(project(name));
        // These tell of the save itself, or have no fixed order.
        before.keySet()
                .removeIf(path -> path.matches("/version|/folder|/view/ticked_runs/.*|/pages/Rules/(table|test)"));

        // Format 2 gives a run that was learned from the data an origin of its own.
        before.put("/project_format", "2");
        before.replaceAll((path, value) ->
                path.matches("/runs/\\d+/origin") && "From the data".equals(before.get(path.replace("origin", "name")))
                        ? "LEARNED"
                        : value);

        before.replaceAll((path, value) -> path.matches("/runs/\\d+/model/format") ? "2" : value);

        // The key of a sweep that was never run.
        before.remove("/pages/Sweep/data_key", "");

        open(name).saveAs(project("again"));

        Map<String, String> after = values(project("again"));
        before.forEach(
                (path, value) -> assertThat(after.get(path.replaceFirst("/pages/Review/(rulings|spot_check)", "/job/$1")
                                .replace("/Sweep/data_key", "/Sweep/sweeps/0/data_key")
                                .replace("/Sweep/runs", "/Sweep/sweeps/0/tasks/0")
                                .replace("must_agree", "rules/never_if_different")))
                        .as(path)
                        .isEqualTo(value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"review", "corrected"})
    void aRunThatWasLearnedFromTheDataCanStillBeTaught(String name) {
        assertThat(open(name).isTeachable()).isTrue();
    }

    private ReopenedProject open(String name) {
        ReopenedProject opened = new ReopenedProject(folder.resolve("home"), project(name));
        assertThat(opened.notices()).isEmpty();
        return opened;
    }

    private Path project(String name) {
        return folder.resolve("projects").resolve(name + ".likeness");
    }

    private static List<String> expected(String name, String part) throws IOException {
        return Files.readAllLines(RELEASE.resolve("expected/project-" + name + "-" + part + ".txt"));
    }

    /** Every text, number and truth value in a JSON file, by its path. */
    private static Map<String, String> values(Path file) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        collect("", new ObjectMapper().readTree(file.toFile()), values);
        return values;
    }

    private static void collect(String path, JsonNode node, Map<String, String> values) {
        if (node.isObject()) {
            node.properties().forEach(field -> collect(path + "/" + field.getKey(), field.getValue(), values));
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                collect(path + "/" + i, node.get(i), values);
            }
        } else if (!node.isNull()) {
            values.put(path, node.asText());
        }
    }
}
