package likeness.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import likeness.format.data.DataFile;
import likeness.format.data.Sample;
import likeness.format.export.Survivor;
import likeness.format.export.Survivorship;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.lab.run.Course;
import likeness.lab.run.Metrics;
import likeness.lab.run.Run;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFileTest {
    /** Raise it with -Ddamaged.copies=10000 for a longer search. */
    private static final int DAMAGED_COPIES = Integer.getInteger("damaged.copies", 300);

    private final Work work = Work.onThreads(1);

    @TempDir
    Path folder;

    private Path file;
    private Project project;

    @BeforeEach
    void saveAProject() throws IOException {
        Origin data = Origin.of(Files.writeString(folder.resolve("Miller & Sons.csv"), "id,name\n1,Ada\n"));
        DataFile corrected = DataFile.of(new FileSource(data))
                .withRole("name", Role.IGNORED)
                .withField("name", "имя")
                .withType("name", FieldType.FULL_NAME)
                .withKind(EntityKind.HOUSEHOLD)
                .withLayout(Layout.AUTO.withSeparator(";"));
        Settings settings = Settings.of(ModelKind.COSINE).with(Setting.GENERATIONS, "2");
        Training training =
                new Trainer(Sample.PAPER_TRAIN.load(work)).start(settings, work).runToEnd();
        Run run = new Run(
                1,
                "Run 1",
                Run.Origin.TRAINED,
                training.finish(),
                Course.of(training),
                12,
                Map.of("key", new Metrics(0.5, Double.NaN, 1, 0.9, 0.8, 0.7, 0.6)));
        project = new Project(
                new DataPlan(new SetFiles(List.of(corrected), null), SetFiles.of(Sample.PAPER_TEST), 0),
                Map.of(data, Digests.of(data, work)),
                settings,
                List.of(run),
                MatchJob.PLAIN.remembering(new Export(
                        Export.Content.MERGED,
                        Survivorship.COMMONEST.withUsual(Survivor.LONGEST).with("city=newest:updated"),
                        new FileSink(folder.resolve("out/clean.csv")))),
                new Project.View("Training", true, 1, List.of(1), 0.25),
                Map.of(),
                Optional.empty());
        file = folder.resolve("work.likeness");
        ProjectFile.write(file, project);
    }

    @Test
    void readsBackWhatItWrote() {
        assertThat(ProjectFile.read(file, work))
                .usingRecursiveComparison()
                .withComparatorForType(Double::compare, Double.class)
                .ignoringFields("runs.model.provenance", "job.model")
                .isEqualTo(project);
    }

    @Test
    void theTablesOfTheRulesPageMoveWithTheProject() throws IOException {
        Path home = Files.createDirectory(folder.resolve("home"));
        Path table = Files.writeString(home.resolve("table.csv"), "a,class\n1,yes\n");
        Map<String, Object> pages = Map.of("Rules", Map.of("table", table.toString()));
        ProjectFile.write(
                home.resolve("p.likeness"),
                new Project(
                        project.data(),
                        project.digests(),
                        project.settings(),
                        List.of(),
                        project.job(),
                        project.view(),
                        pages,
                        Optional.empty()));
        Path moved = Files.move(home, folder.resolve("moved"));

        Object study =
                ProjectFile.read(moved.resolve("p.likeness"), work).pages().get("Rules");

        assertThat(ProjectFile.pageState(study, Map.class).get("table"))
                .isEqualTo(moved.resolve("table.csv").toString());
    }

    @Test
    void spellsKindsAndTypesAsTheFlagsDoAndRefusesOthers() throws IOException {
        String saved = Files.readString(file);
        assertThat(saved).contains("\"entity\": \"household\"", "\"name\": \"full-name\"", "\"entity\": \"auto\"");
        Files.writeString(file, saved.replace("household", "herd"));
        assertThatThrownBy(() -> ProjectFile.read(file, work)).hasMessageContainingAll("damaged", "schema");
    }

    @Test
    void refusesANewerFormatAndOtherJson() throws IOException {
        Files.writeString(file, "{\"project_format\": 3}");
        assertThatThrownBy(() -> ProjectFile.read(file, work)).hasMessageContaining("newer Likeness");
        Files.writeString(file, "[1, 2]");
        assertThatThrownBy(() -> ProjectFile.read(file, work)).hasMessageContaining("not a Likeness project");
    }

    @Test
    void aSaveThatFailsLeavesTheOldFile() throws IOException {
        byte[] before = Files.readAllBytes(file);
        Project unwritable = new Project(
                project.data(),
                project.digests(),
                project.settings(),
                List.of(),
                project.job(),
                project.view(),
                Map.of("Page", new Object()),
                Optional.empty());

        assertThatThrownBy(() -> ProjectFile.write(file, unwritable)).isInstanceOf(RuntimeException.class);

        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aDamagedCopyGivesAProjectOrAMessageThatNamesIt() throws IOException {
        String whole = Files.readString(file);
        Random random = new Random(1);
        int refused = 0;
        for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
            Files.writeString(file, copy % 2 == 0 ? withBadText(whole, random) : withBadValue(whole, random));
            try {
                assertThat(ProjectFile.read(file, work).missing()).hasSizeLessThanOrEqualTo(4);
            } catch (InputException e) {
                assertThat(e.getMessage())
                        .contains("work.likeness")
                        .doesNotContain("Exception", "java.", "likeness.io");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(DAMAGED_COPIES / 3);
    }

    private static String withBadText(String whole, Random random) {
        int at = random.nextInt(whole.length());
        return switch (random.nextInt(3)) {
            case 0 -> whole.substring(0, at);
            case 1 -> whole.substring(0, at) + (char) random.nextInt(128) + whole.substring(at + 1);
            default -> whole.substring(0, at) + whole.substring(Math.min(whole.length(), at + random.nextInt(80)));
        };
    }

    /** Valid JSON with one field removed or of another kind. */
    private static String withBadValue(String whole, Random random) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        JsonNode tree = mapper.readTree(whole);
        List<ObjectNode> objects = new ArrayList<>();
        collect(tree, objects);
        ObjectNode object = objects.get(random.nextInt(objects.size()));
        String field = List.copyOf(object.properties())
                .get(random.nextInt(object.size()))
                .getKey();
        List<String> values = List.of("null", "-1", "1e400", "\"\"", "\"\\u0000\"", "[]", "[null]", "{}", "true");
        int choice = random.nextInt(values.size() + 1);
        if (choice == values.size()) {
            object.remove(field);
        } else {
            object.set(field, mapper.readTree(values.get(choice)));
        }
        return tree.toString();
    }

    private static void collect(JsonNode node, List<ObjectNode> objects) {
        if (node instanceof ObjectNode object && !object.isEmpty()) {
            objects.add(object);
        }
        node.forEach(child -> collect(child, objects));
    }
}
