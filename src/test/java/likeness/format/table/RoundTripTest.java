package likeness.format.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import likeness.store.Table;
import likeness.work.Work;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class RoundTripTest {
    private static final List<String> COLUMNS = List.of("id", "a;b", "Zoë \"Z\"");

    private final Work work = Work.onThreads(1);
    private Path folder;

    @BeforeProperty
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("likeness");
    }

    @AfterProperty
    void removeFolder() throws IOException {
        org.apache.commons.io.file.PathUtils.deleteDirectory(folder);
    }

    @Provide
    Arbitrary<List<List<String>>> rows() {
        Arbitrary<String> piece = Arbitraries.of(
                "a", "0", "007", "1.50", ",", ", ", ";", "\t", "|", "\"", "'", "\n", "\r\n", " ", "=", "+", "-", "@",
                "<&>", "_x000D_", "\u0001", "é", "王", "محمد", "😀");
        Arbitrary<String> cell = piece.list()
                .ofMaxSize(5)
                .map(pieces -> String.join("", pieces))
                .map(text -> text.isBlank() ? "" : text);
        return cell.list().ofSize(2).list().ofMinSize(1).ofMaxSize(8);
    }

    @Property(tries = 60, seed = "1")
    void aWorkbookKeepsTextExactly(@ForAll("rows") List<List<String>> rows) {
        assertThat(writtenAndRead("t.xlsx", rows)).isEqualTo(rows);
    }

    @Property(tries = 200, seed = "2")
    void textFilesKeepTextButForTheApostropheBeforeAFormula(@ForAll("rows") List<List<String>> rows) {
        for (String name : List.of("t.csv", "t.tsv")) {
            List<String> written = rows.stream().flatMap(List::stream).toList();
            List<String> read =
                    writtenAndRead(name, rows).stream().flatMap(List::stream).toList();
            assertThat(read).hasSameSizeAs(written);
            for (int i = 0; i < read.size(); i++) {
                assertThat(read.get(i).replace("'", ""))
                        .isEqualTo(written.get(i).replace("'", ""));
                assertThat(read.get(i)).doesNotMatch("(?s)\\s*([=@].*|[-+].*[a=@+|].*)|.*[;\\n][ \"]*=.*");
            }
        }
    }

    @Property(tries = 50, seed = "3")
    void numbersKeepEveryDigit(@ForAll long bits) {
        double number = Double.longBitsToDouble(bits * 0x9E3779B97F4A7C15L >>> 2);
        Path file = folder.resolve("t.csv");
        new FileSink(file).write(List.of("id", "score"), List.of(List.of(1, number)), work);
        assertThat(Double.parseDouble(
                        FileSource.of(file).read(Layout.AUTO, work).table().cell(0, 1)))
                .isEqualTo(number);
    }

    private List<List<String>> writtenAndRead(String name, List<List<String>> rows) {
        Path file = folder.resolve(name);
        new FileSink(file)
                .write(
                        COLUMNS,
                        rows.size(),
                        row -> List.of(
                                row + 1, rows.get(row).get(0), rows.get(row).get(1)),
                        work);
        Table table = FileSource.of(file).read(Layout.AUTO, work).table();
        assertThat(COLUMNS).startsWith(table.columns().toArray(String[]::new));
        return IntStream.range(0, table.size())
                .mapToObj(row -> List.of(table.cell(row, 1), table.cell(row, 2)))
                .toList();
    }
}
