package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.evaluate.Confusion;
import likeness.format.data.DataFile;
import likeness.format.table.MemorySource;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.Training;
import likeness.score.evidence.EvidenceModel;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.synthetic.Scenario;
import likeness.synthetic.Source;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFieldsTest {
    private static final Work WORK = Work.onAllCores();
    private static final Engine QUIET = Engine.quiet(WORK);
    private static final Source TRAINING = people(1);
    private static final Source OTHERS = people(2);
    private static final List<String> USUAL = List.of("given-name", "family-name", "birth-date", "email", "place");
    private static final Model MODEL = train(ModelKind.EVIDENCE, USUAL);

    private final List<String> warnings = new ArrayList<>();
    private final Engine engine = new Engine(WORK, warnings::add);

    private static Source people(long seed) {
        return Scenario.HARD_PEOPLE.generate(1200, seed).sources().get(0);
    }

    private static Model train(ModelKind kind, List<String> columns) {
        return QUIET.train(open(file(TRAINING, columns, columns)), Settings.of(kind), Training.Pace.TO_THE_END)
                .model();
    }

    /** A file with these headers over the source's columns of these types. A type that it lacks gives an empty column. */
    private static DataFile file(Source source, List<String> headers, List<String> types) {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : source.rows()) {
            List<String> cells = new ArrayList<>(List.of("e" + source.entities()[rows.size()]));
            types.forEach(type -> cells.add(cell(source, row, type)));
            rows.add(cells);
        }
        List<String> columns = new ArrayList<>(List.of("entity"));
        columns.addAll(headers);
        return DataFile.of(new MemorySource(String.join("+", types), columns, rows))
                .withRole("entity", Role.TRUTH);
    }

    private static String cell(Source source, List<String> row, String type) {
        if (type.equals("full-name")) {
            return cell(source, row, "given-name") + " " + cell(source, row, "family-name");
        }
        return IntStream.range(0, row.size())
                .filter(column ->
                        type.equals(source.types().get(source.columns().get(column))))
                .mapToObj(row::get)
                .findFirst()
                .orElse("");
    }

    private static ProfileSet open(DataFile... files) {
        return QUIET.withTruth(QUIET.open(List.of(files), Corrections.NONE), Optional.empty(), Slot.TEST);
    }

    private static ProfileSet others(List<String> columns) {
        return open(file(OTHERS, columns, columns));
    }

    private static List<String> replaced(String column, String... by) {
        return USUAL.stream()
                .flatMap(each -> Arrays.stream(each.equals(column) ? by : new String[] {each}))
                .toList();
    }

    private static List<String> swapped(String a, String b) {
        return USUAL.stream()
                .map(column -> Map.of(a, b, b, a).getOrDefault(column, column))
                .toList();
    }

    private static Confusion confusion(ProfileSet set, MatchResult result) {
        return Confusion.of(result.clusters(), set.truth().orElseThrow());
    }

    private void assertIsMatchedAsWithNoModel(ProfileSet set, Model model) {
        MatchResult result = engine.match(set, model.withThreshold(0.01));

        assertThat(result.model().threshold()).isEqualTo(0.5);
        assertThat(confusion(set, result)).isEqualTo(confusion(set, QUIET.match(set)));
    }

    @Test
    void otherPeopleInTheSameColumnsGetTheModelAndNoWarning() {
        assertThat(engine.lineUp(others(USUAL), MODEL).model()).isSameAs(MODEL);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"given-name,family-name", "birth-date,email", "family-name,place"})
    void swappedColumnsAreReadByTheirValues(String a, String b) {
        ProfileSet right = others(USUAL);
        ProfileSet swapped = open(file(OTHERS, USUAL, swapped(a, b)));

        assertThat(confusion(swapped, engine.match(swapped, MODEL)))
                .isEqualTo(confusion(right, QUIET.match(right, MODEL)));
        assertThat(warnings)
                .hasSize(2)
                .allSatisfy(warning -> assertThat(warning).contains('"' + a, '"' + b));
    }

    @Test
    void aSwapInOneFileLeavesTheOtherAlone() {
        ProfileSet set = open(file(OTHERS, USUAL, USUAL), file(OTHERS, USUAL, swapped("email", "place")));

        ModelFields fields = engine.lineUp(set, MODEL);

        assertThat(fields.dataset().files().get(0))
                .isEqualTo(set.dataset().files().get(0));
        assertThat(fields.dataset().aliases()).isEqualTo(Map.of("email", "place", "place", "email"));
    }

    @Test
    void theUsersFieldIsNotMoved() {
        DataFile file = file(OTHERS, USUAL, swapped("email", "place")).withField("email", "email");

        assertThat(engine.lineUp(open(file), MODEL).dataset().aliases()).isEmpty();
    }

    @Test
    void withoutAColumnThatMattersThePriorScoresWhatIsThere() {
        assertIsMatchedAsWithNoModel(others(replaced("birth-date")), MODEL);
        assertThat(warnings).singleElement().asString().contains("\"birth-date\", which its weights");
    }

    @Test
    void anEmptyColumnIsAsGoodAsAbsent() {
        ProfileSet set = open(file(OTHERS, USUAL, replaced("birth-date", "nothing")));

        assertThat(engine.lineUp(set, MODEL).model().scorer().importance()).doesNotContainKey("birth-date");
        assertThat(warnings.get(0)).contains("\"birth-date\", which its weights");
    }

    @Test
    void aColumnOfAnotherTypeDoesNotStandIn() {
        ProfileSet set = open(file(OTHERS, replaced("birth-date", "order date"), USUAL));
        DataFile renamed = file(OTHERS, replaced("birth-date", "DOB"), USUAL);

        assertThat(engine.lineUp(set, MODEL).dataset().aliases()).isEmpty();
        assertThat(engine.lineUp(open(renamed), MODEL).dataset().aliases()).containsEntry("DOB", "birth-date");
    }

    @Test
    void aFullNameServesForItsPartsAndTheReverse() {
        List<String> whole = List.of("full-name", "birth-date", "email", "place");

        assertIsMatchedAsWithNoModel(others(whole), MODEL);
        assertIsMatchedAsWithNoModel(others(USUAL), train(ModelKind.EVIDENCE, whole));
    }

    @Test
    void aModelWithNoPriorIsRefusedUnlessWhatIsAbsentHardlyCounts() {
        EvidenceModel weights = (EvidenceModel) MODEL.scorer();
        Map<String, Double> importance =
                Map.of("given-name", 1.0, "family-name", 1.0, "birth-date", 1.0, "email", 1.0, "place", 0.1);
        Model old = MODEL.withScorer(
                new EvidenceModel(null, importance, weights.fields(), Map.of(), Map.of(), List.of(), Map.of()));

        assertThatThrownBy(() -> engine.lineUp(others(replaced("email")), old))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("\"email\"", "train on this data");
        assertThat(engine.lineUp(others(replaced("place")), old).model()).isSameAs(old);
    }

    @Test
    void theCosineModelTakesAnAbsentFieldForMissingValues() {
        Model cosine = train(ModelKind.COSINE, USUAL);

        assertThat(engine.lineUp(others(replaced("email")), cosine).model()).isSameAs(cosine);
        assertThat(warnings).singleElement().asString().contains("\"email\"", "missing");
    }

    @ParameterizedTest
    @CsvSource({"ALL", "ONE_TO_ONE"})
    void aReviewedModelGivesTheReviewsClustersOnTheSameFiles(LinkType links, @TempDir Path folder) {
        // "name" holds family names in one file and full names in the other.
        DataFile parts = file(OTHERS, List.of("first name", "name", "born", "town"), replaced("email"));
        DataFile whole = file(OTHERS, List.of("name", "DOB", "city"), List.of("full-name", "birth-date", "place"));
        ProfileSet corrected = open(parts.withType("town", FieldType.CATEGORY).withKind(EntityKind.OTHER), whole);
        MatchResult reviewed = engine.review(corrected, links, corrected.truth().orElseThrow()::answer, 5)
                .result();
        Engine.saveModel(folder.resolve("model.json"), reviewed.model());

        MatchResult again = engine.match(open(parts, whole), Engine.loadModel(folder.resolve("model.json")));

        assertThat(again.dataset().fields()).isEqualTo(corrected.dataset().fields());
        assertThat(again.model().linkType()).isEqualTo(links);
        assertThat(again.boundBy(reviewed.constraints(), WORK).clusters().clusterOf())
                .isEqualTo(reviewed.clusters().clusterOf());
        assertThat(warnings).isEmpty();
    }
}
