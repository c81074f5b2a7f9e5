package likeness.format.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.format.data.DataFile;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergedRowsTest {
    private static final String HEADER = "id,first_name,last_name,email,street,city,zip,gift,updated\n";
    private static final String MOVED = HEADER
            + "1,Ann,Montgomery,ann@example.org,120 Old Harbour Avenue,Erie,16501,\"$1,000.50\",25/03/2019\n"
            + "2,Annabel,Lee,,4 Fir Rd,Philadelphia,19103,$250.00,02/11/2026\n";

    @TempDir
    Path folder;

    @Test
    void aNameAndAnAddressComeWholeFromOneRow() throws IOException {
        assertThat(merged(MOVED)).containsSubsequence("Ann", "Montgomery", "120 Old Harbour Avenue", "Erie", "16501");
    }

    @Test
    void aRuleForOnePartMovesTheWholeAddress() throws IOException {
        assertThat(merged(MOVED, "city=newest:updated"))
                .containsSubsequence("Ann", "Montgomery", "4 Fir Rd", "Philadelphia", "19103");
    }

    @Test
    void theNewestRowGivesWayWhereItIsBlank() throws IOException {
        assertThat(merged(MOVED, "newest:updated")).startsWith("Annabel", "Lee", "ann@example.org", "4 Fir Rd");
        assertThat(merged(MOVED, "oldest:updated")).endsWith("$1,000.50", "25/03/2019");
    }

    @Test
    void sumsAreExactAndAllListsEachValueOnce() throws IOException {
        assertThat(merged(MOVED, "gift=sum", "city=all")).contains("1250.50", "Erie | Philadelphia");
        assertThat(merged("id,phone\n1,(614) 555-0142\n2,614-555-0142\n3,614-555-0199\n", "phone=all"))
                .containsExactly("(614) 555-0142 | 614-555-0199");
    }

    @Test
    void aFullerCopyOfTheCommonestAddressIsTaken() throws IOException {
        assertThat(
                        merged(
                                "id,street,city,zip\n1,4 Fir Rd,Erie,\n2,4 Fir Rd,Erie,\n3,4 Fir Road,Erie,16501\n4,9 Long Meadow Lane,Akron,44301\n"))
                .containsExactly("4 Fir Road", "Erie", "16501");
    }

    @Test
    void twoAddressesAndABirthplaceAreChosenApart() throws IOException {
        assertThat(
                        merged(
                                "id,billing_street,billing_city,shipping_street,shipping_city,birth_city\n1,4 Fir Rd,Erie,,,\n2,,,9 Oak St,Akron,\n3,,,,,Lima\n"))
                .containsExactly("4 Fir Rd", "Erie", "9 Oak St", "Akron", "Lima");
    }

    @Test
    void aPlaceholderLosesToARealValue() throws IOException {
        assertThat(merged("id,birth_date\n1,1900-01-01\n2,1900-01-01\n3,1971-06-24\n"))
                .containsExactly("1971-06-24");
        assertThat(merged("id,email\n1,ann@@example.org\n2,ann@example.org\n")).containsExactly("ann@example.org");
    }

    @Test
    void columnsThatAreLinedUpWithAFullNameStay() throws IOException {
        MergeLayout layout = layout(
                file("a.csv", "id,name\n1,Ann Lee\n"),
                file("b.csv", "id,last,first\n2,Lee,Ann\n")
                        .withField("first", "name")
                        .withField("last", "name"));
        MergedRows rows = new MergedRows(layout, Survivorship.parse(List.of("b.csv")));

        assertThat(layout.names()).containsExactly("name", "last", "first");
        assertThat(rows.merge(new int[] {0, 1}))
                .extracting(MergedRows.Cell::value, cell -> rows.ids(cell.from()))
                .containsExactly(tuple("Ann Lee", "b.csv:2"), tuple("Lee", "b.csv:2"), tuple("Ann", "b.csv:2"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "town=longest|\"town\"", "city=newest|newest:COLUMN", "city=newest:email|holds no dates",
                        "sum|COLUMN=sum",
                "city=sum|line 2", "city=lonegst|no source", "id=all|do not have", "city=longest zip=commonest|one rule"
            })
    void badRulesAreRefused(String keeps, String message) {
        assertThatThrownBy(() -> merged(MOVED, keeps.split(" ")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private List<String> merged(String text, String... keeps) throws IOException {
        MergeLayout layout = layout(file("list.csv", text));
        return new MergedRows(layout, Survivorship.parse(List.of(keeps)))
                .merge(IntStream.range(0, layout.dataset().size()).toArray()).stream()
                        .map(cell -> cell.value().toString())
                        .toList();
    }

    private DataFile file(String name, String text) throws IOException {
        return DataFile.of(Files.writeString(folder.resolve(name), text));
    }

    private static MergeLayout layout(DataFile... files) {
        return new MergeLayout(Engine.quiet(Work.onThreads(1))
                .open(List.of(files), Corrections.NONE)
                .dataset());
    }
}
