package likeness.format.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import likeness.format.FileTest;
import org.junit.jupiter.api.Test;

class DelimitedWriterTest extends FileTest {
    @Test
    void noPieceOfACellRunsAsAFormula() {
        FormulaGuard csv = new FormulaGuard(',', false);
        assertThat(Stream.of("=1+1", "＝1+1", "＠a", "x;=1+1", "x;\"=1\"", "a\n+SUM(A1)", "a\t@b", "a; - cmd|x")
                        .map(csv::guard))
                .containsExactly(
                        "'=1+1", "'＝1+1", "'＠a", "x;'=1+1", "x;'\"=1\"", "a\n'+SUM(A1)", "a\t'@b", "a;' - cmd|x");
        assertThat(new FormulaGuard('\t', false).guard("a,=1")).isEqualTo("a,'=1");
    }

    @Test
    void harmlessTextIsUnchanged() {
        FormulaGuard csv = new FormulaGuard(',', false);
        assertThat(List.of("-5", "+1-555-123-4567", "a,=b", "1;-2", "To do:\n- call\n- write", "ann; @bob", "a=b"))
                .allSatisfy(text -> assertThat(csv.guard(text)).isEqualTo(text));
    }

    @Test
    void aScriptGetsPlainTextAndExcelWhatItNeedsToShowTheSame() throws IOException {
        assertThat(written(false)).isEqualTo("a,b,c,d\nZoë,+1-555-123-4567,+44 20 7946 0958,-3.5\n");
        assertThat(written(true)).isEqualTo("\ufeffa,b,c,d\nZoë,'+1-555-123-4567,+44 20 7946 0958,-3.5\n");
    }

    private String written(boolean forExcel) throws IOException {
        Path out = folder.resolve("out.csv");
        new FileSink(out, forExcel)
                .write(
                        List.of("a", "b", "c", "d"),
                        List.of(List.of("Zoë", "+1-555-123-4567", "+44 20 7946 0958", "-3.5")),
                        work);
        return Files.readString(out);
    }
}
