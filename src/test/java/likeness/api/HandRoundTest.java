package likeness.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.store.Table;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandRoundTest {
    private static final List<String> COLUMNS = List.of("id", "name", "phone", "city");
    private static final Rows PEOPLE = Rows.of(
            "people",
            COLUMNS,
            List.of(
                    List.of("1", "Ann Lee", "(614) 555-0142", "Erie"),
                    List.of("2", "Anne Lee", "614-555-0142", "Erie"),
                    List.of("3", "Bob Marsh", "614-555-0177", "Akron"),
                    List.of("4", "Rob Marsh", "614-555-0178", "=Akron()"),
                    List.of("5", "Zelda Quill", "", "Tucson"),
                    List.of("6", "Omar Haddad", "212-555-0101", "")));

    @TempDir
    Path folder;

    @Test
    void theWorkbookOffersAListAndMarksDifferences() throws IOException {
        Path sheet = folder.resolve("sheet.xlsx");
        new Linker().match(PEOPLE).writeReviewSheet(sheet, 50);
        Table table = FileSource.of(sheet).read(Layout.AUTO, Work.onThreads(1)).table();

        assertThat(table.columns()).startsWith("left_id", "right_id", "same", "left_name", "right_name");
        assertThat(IntStream.range(0, table.size())
                        .mapToObj(row -> table.cell(row, 2) + table.cell(row, 3) + ", " + table.cell(row, 4) + ": "
                                + table.cell(row, 9)))
                .contains("Bob Marsh, Rob Marsh: name, phone");
        try (ZipFile zip = new ZipFile(sheet.toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            StandardCharsets.UTF_8))
                    .contains("<dataValidation", "yes,no,unsure", "<b/>")
                    .doesNotContain("<f>");
        }
    }

    @Test
    void answersBindEvenPairsThatWereNeverCompared() {
        Matches matches = new Linker()
                .withAnswers(answers(List.of("5", "6", "yes"), List.of("1", "2", "no")))
                .match(PEOPLE);

        assertThat(ids(matches)).contains("56", "1", "2");
    }

    @Test
    void whereASheetContradictsItselfNoNoIsMerged() {
        List<String> warnings = new ArrayList<>();
        Matches matches = new Linker()
                .withWarnings(warnings::add)
                .withAnswers(answers(List.of("1", "6", "no"), List.of("1", "5", "yes"), List.of("5", "6", "yes")))
                .match(PEOPLE);

        assertThat(ids(matches)).noneMatch(cluster -> cluster.contains("1") && cluster.contains("6"));
        assertThat(warnings).anyMatch(warning -> warning.contains("Set aside"));
    }

    @Test
    void aFilledSheetIsNotWrittenOverUntilItIsBroughtBack() throws IOException {
        Path sheet = Files.writeString(folder.resolve("sheet.csv"), "left_id,right_id,same\n3,4,yes\n");

        assertThatThrownBy(() -> new Linker().match(PEOPLE).writeReviewSheet(sheet, 5))
                .hasMessageContaining("not been brought back");
        new Linker().withAnswers(Rows.inFile(sheet)).match(PEOPLE).writeReviewSheet(sheet, 5);
        assertThat(Files.readAllLines(sheet)).noneMatch(line -> line.startsWith("3,4,"));
    }

    @Test
    void aSavedModelKeepsItsRulesAndAnAnswerBeatsThem() {
        Path file = folder.resolve("model.json");
        new Linker()
                .neverIfDifferent("name")
                .alwaysIfSame("phone")
                .match(PEOPLE)
                .model()
                .save(file);
        Matches ruled = new Linker().match(MatchModel.load(file), PEOPLE);
        Matches answered =
                new Linker().withAnswers(answers(List.of("1", "2", "yes"))).match(MatchModel.load(file), PEOPLE);

        assertThat(ids(ruled)).hasSize(6);
        assertThat(ruled.conflicts()).singleElement().asString().contains("stay apart");
        assertThat(answered.conflicts()).singleElement().asString().contains("beats the rule");
        assertThat(answered.mergedRows("name=all"))
                .extracting(row -> row.get("name"))
                .contains("Ann Lee | Anne Lee");
    }

    @SafeVarargs
    private static Rows answers(List<String>... lines) {
        return Rows.of("answers", List.of("left_id", "right_id", "same"), List.of(lines));
    }

    private static List<String> ids(Matches matches) {
        return matches.clusters().stream()
                .map(cluster -> cluster.rows().stream().map(Row::id).collect(Collectors.joining()))
                .toList();
    }
}
