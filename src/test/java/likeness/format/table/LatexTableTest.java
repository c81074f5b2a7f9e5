package likeness.format.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LatexTableTest {
    @Test
    void aTexFileIsABooktabsTableWithItsFiguresAligned(@TempDir Path folder) {
        Path file = folder.resolve("ranking.tex");
        new FileSink(file)
                .write(
                        List.of("first_name", "F1", "runs", "p"),
                        List.of(List.of("[R&D] 5%", 0.5, 30, "< 0.001"), List.of("a--b\nc", -0.98765, 7, "")),
                        Work.onThreads(1));

        assertThat(file)
                .content(StandardCharsets.UTF_8)
                .startsWith("% Needs \\usepackage{booktabs}")
                .endsWith("""
                \\begin{tabular}{lrrr}
                \\toprule
                first\\_name & F1 & runs & p \\\\
                \\midrule
                {[}R\\&D] 5\\% & 0.5000 & 30 & \\textless{} 0.001 \\\\
                a-\\kern0pt -b c & $-$0.9877 & 7 &  \\\\
                \\bottomrule
                \\end{tabular}
                """);
    }

    @Test
    void aTinyNumberDoesNotReadAsZero() {
        assertThat(LatexTable.of(List.of("p"), List.of(List.of(0.25), List.of(1.5e-12), List.of(Double.NaN))))
                .contains("0.25 \\\\\n1.5E$-$12 \\\\\n– \\\\");
    }

    @Test
    void aLongTableRepeatsItsHeadOnEachPage() {
        assertThat(LatexTable.of(List.of("n"), Collections.nCopies(100, List.of(1))))
                .contains("\\begin{longtable}{r}", "\\endhead");
    }

    @Property(tries = 500, seed = "1")
    void noTextBecomesACommand(
            @ForAll @Chars({'\\', '{', '}', '$', '&', '#', '%', '_', '^', '~', '\n', 'a'}) String text) {
        String rest =
                LatexTable.escape(text).replaceAll("\\\\text(backslash|asciicircum|asciitilde)\\{}|\\\\[{}$&#%_]", "");

        assertThat(rest).matches("[a ]*");
    }
}
