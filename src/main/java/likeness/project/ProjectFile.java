package likeness.project;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import likeness.format.data.TypeChoices;
import likeness.format.file.Failures;
import likeness.format.file.Json;
import likeness.format.file.Limits;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.format.model.ModelFile;
import likeness.lab.run.Course;
import likeness.lab.run.Metrics;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.work.InputException;
import likeness.work.Work;

/** A {@link Project} as JSON. It refers to the data, and holds no copy of it. */
public final class ProjectFile {
    public static final String EXTENSION = ".likeness";

    private static final int FORMAT = 2;

    private static final long MOST_BYTES = 2_000_000_000;
    private static final ObjectMapper PAGES = Json.mapper()
            .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    private static final ObjectMapper MAPPER =
            PAGES.copy().setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));

    /** Lets a field be absent if it says what it then is. */
    private static final ObjectMapper JOB =
            MAPPER.copy().disable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private record SavedRun(
            int number,
            String name,
            Run.Origin origin,
            long millis,
            Map<String, Metrics> marks,
            JsonNode model,
            Course course) {}

    private record Saved(
            int projectFormat,
            String version,
            String folder,
            String copyOf,
            DataPlan data,
            Map<String, String> digests,
            Map<String, String> settings,
            Project.View view,
            List<SavedRun> runs,
            JsonNode job,
            Map<String, JsonNode> pages) {}

    private ProjectFile() {}

    /** Writes the whole file or nothing. */
    public static void write(Path file, Project absolute) {
        Path folder = folderOf(file);
        Project project = absolute.moved(origin -> Places.relativeTo(folder, origin));
        Saved saved = new Saved(
                FORMAT,
                Provenance.currentVersion(),
                folder.toString(),
                project.original().map(Path::toString).orElse(""),
                project.data(),
                mapped(project.digests(), Origin::reference, digest -> digest),
                mapped(project.settings().chosen(), Setting::flag, text -> text),
                project.view(),
                project.runs().stream().map(ProjectFile::saved).toList(),
                JOB.valueToTree(SavedJob.of(project.job(), folder)),
                withTablesMoved(
                        mapped(project.pages(), title -> title, PAGES::<JsonNode>valueToTree),
                        table -> Places.relativeTo(folder, table)));
        SafeFile.write(file, out -> MAPPER.writeValue(out, saved));
    }

    /** Reads the project and looks for its data, which it does not open. */
    public static Project read(Path file, Work work) {
        return RunLedger.catchUp(file, readAlone(file, work));
    }

    private static Project readAlone(Path file, Work work) {
        Origin origin = Origin.of(file);
        JsonNode json = tree(origin);
        try {
            Saved saved = MAPPER.treeToValue(json, Saved.class);
            Path savedIn = Path.of(saved.folder());
            Project project = new Project(
                    saved.data(),
                    mapped(saved.digests(), Origin::parse, digest -> digest),
                    new Settings(saved.settings().keySet().stream()
                            .collect(Collectors.toMap(
                                    Setting::named, saved.settings()::get, (first, second) -> second))),
                    saved.runs().stream().map(ProjectFile::run).toList(),
                    JOB.treeToValue(saved.job(), SavedJob.class).in(folderOf(file)),
                    saved.view(),
                    Map.<String, Object>copyOf(withTablesMoved(
                            saved.pages(), table -> Places.find(table, "", folderOf(file), savedIn, work))),
                    Optional.of(saved.copyOf()).filter(path -> !path.isEmpty()).map(Path::of));

            return project.moved(
                    data -> Places.find(data, project.digests().getOrDefault(data, ""), folderOf(file), savedIn, work));
        } catch (JsonProcessingException e) {
            throw damaged(origin, Json.describe(e), e);
        } catch (InputException | InvalidPathException e) {
            throw damaged(origin, String.valueOf(e.getMessage()).replaceFirst("\\.$", ""), e);
        }
    }

    /** One of {@link Project#pages()} as its record. */
    public static <T> T pageState(Object state, Class<T> type) {
        try {
            return PAGES.treeToValue(PAGES.<JsonNode>valueToTree(state), type);
        } catch (JsonProcessingException e) {
            throw new InputException(Json.describe(e), e);
        }
    }

    private static JsonNode tree(Origin file) {
        if (file.size() > MOST_BYTES) {
            throw Limits.exceeded(file.name(), "a project file cannot have more than %s bytes", MOST_BYTES);
        }
        JsonNode json;
        try (InputStream in = file.bytes()) {
            json = MAPPER.readTree(in);
        } catch (JsonProcessingException e) {
            throw damaged(file, Json.describe(e), e);
        } catch (IOException e) {
            throw Failures.reading(file.reference(), e);
        }
        JsonNode format = json.path("project_format");
        if (!format.isIntegralNumber() || format.asLong() < 1) {
            throw new InputException(file.name() + " is not a Likeness project: it has no \"project_format\" number.");
        }
        if (format.asLong() > FORMAT) {
            throw new InputException(file.name() + " was saved by a newer Likeness (format " + format
                    + "; this one reads up to format " + FORMAT + "). Update Likeness to open it.");
        }
        if (format.asLong() == 1) {
            FormatOne.upgrade(json, MAPPER.valueToTree(TypeChoices.NONE));
        }
        UnmeasuredFigures.fillIn(json);
        SavedJob.fillIn((ObjectNode) json, JOB);
        SingleSweep.upgrade(json);
        return json;
    }

    /** The Rules page has tables of its own, which move with the project as its data does. */
    private static Map<String, JsonNode> withTablesMoved(Map<String, JsonNode> pages, UnaryOperator<Origin> move) {
        if (pages.get("Rules") instanceof ObjectNode study) {
            for (String table : List.of("table", "test")) {
                if (study.path(table).isTextual()) {
                    study.put(
                            table,
                            move.apply(Origin.parse(study.path(table).asText())).reference());
                }
            }
        }
        return pages;
    }

    private static SavedRun saved(Run run) {

        return new SavedRun(
                run.number(),
                run.name(),
                run.origin(),
                run.millis(),
                run.metrics(),
                ModelFile.toJson(run.model()),
                run.course());
    }

    private static Run run(SavedRun saved) {
        Model model = ModelFile.fromJson(saved.model(), saved.name());

        return new Run(
                saved.number(), saved.name(), saved.origin(), model, saved.course(), saved.millis(), saved.marks());
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    private static <K, V, L, W> Map<L, W> mapped(Map<K, V> map, Function<K, L> key, Function<V, W> value) {
        Map<L, W> mapped = new LinkedHashMap<>();
        map.forEach((oldKey, oldValue) -> mapped.put(key.apply(oldKey), value.apply(oldValue)));
        return mapped;
    }

    private static InputException damaged(Origin file, String fault, Exception cause) {
        return new InputException("The project " + file.name() + " is damaged: " + fault + ".", cause);
    }
}
