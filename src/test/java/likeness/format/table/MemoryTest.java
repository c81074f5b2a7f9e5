package likeness.format.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.format.data.DataFile;
import likeness.format.data.ListedPairs;
import likeness.format.data.OpenedData;
import likeness.format.export.Exports;
import likeness.format.file.Limits;
import likeness.store.Table;
import likeness.truth.Truth;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class MemoryTest extends FileTest {
    private static final String PEOPLE = """
            id,name,born,spent
            a,Ada Byron,24/06/1971,1200.50
            b,Ada Biron,24/06/1971,
            c,Bob Stone,03/11/1980,7.25
            """;

    @Test
    void rowsAreUnderstoodAsTheSameFileIs() {
        OpenedData fromRows = open(rows(PEOPLE));
        OpenedData fromFile = open(PEOPLE);

        assertThat(profiles(fromRows)).isEqualTo(profiles(fromFile));
        assertThat(fromRows.dataset().files().get(0).uses())
                .isEqualTo(fromFile.dataset().files().get(0).uses());
    }

    @Test
    void noRowIsLeftOutAndMissingCellsAreEmpty() {
        List<List<@Nullable String>> rows =
                List.of(Arrays.asList("Ada", null), Arrays.asList(" "), Arrays.asList("Total", "2"));
        Table table = new MemorySource("people", List.of(" name ", ""), rows)
                .read(Layout.AUTO, work)
                .table();

        assertThat(table.columns()).containsExactly("name", "column 2");
        assertThat(IntStream.range(0, table.size()).mapToObj(row -> table.cell(row, 0) + "|" + table.cell(row, 1)))
                .containsExactly("Ada|", "|", "Total|2");
    }

    @Test
    void rowsAreHeldToTheLimitsOfFiles() {
        List<String> name = List.of("name");
        String tooLong = "x".repeat(Limits.VALUE_LENGTH + 1);

        assertRefused(
                () -> new MemorySource("people", name, List.of(name, List.of(tooLong))), "people, row 2", "limit");
        assertRefused(
                () -> new MemorySource("people", name, List.of(List.of("a", "b"))), "people, row 1", "more cells");
        assertRefused(
                () -> new MemorySource("people", Collections.nCopies(Limits.COLUMNS + 1, "x"), List.of()), "limit");
        assertRefused(() -> open(rows("id,name")), "holds no profiles");
    }

    @Test
    void truthComesFromRows() {
        Truth truth = open(rows(PEOPLE))
                .withTestTruth(Optional.of(rows("id,entity\na,1\nb,1\nc,2")), work)
                .truth();

        assertThat(truth.matches()).isEqualTo(1);
    }

    @Test
    void listedPairsComeFromRowsAndTheirScoresGoToRows() {
        OpenedData data = open(rows(PEOPLE));
        ListedPairs pairs = ListedPairs.read(rows("left_id,right_id\nb,a\na,c"), data.dataset(), work);
        MemorySink sink = new MemorySink();

        Exports.scoredPairs(sink, data.dataset(), pairs, new double[] {0.9, 0.1}, 0.5, work);

        assertThat(sink.columns()).containsExactly("left_id", "right_id", "score", "match");
        assertThat(sink.rows()).containsExactly(List.of("b", "a", 0.9, 1), List.of("a", "c", 0.1, 0));
    }

    private OpenedData open(Source source) {
        return OpenedData.read(List.of(DataFile.of(source)), work);
    }

    private static Source rows(String text) {
        List<List<String>> lines =
                text.lines().map(line -> List.of(line.split(",", -1))).toList();
        return new MemorySource("people", lines.get(0), lines.subList(1, lines.size()));
    }
}
