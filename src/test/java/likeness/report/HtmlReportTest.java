package likeness.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import likeness.api.Linker;
import likeness.api.Rows;
import likeness.cli.Cli;
import likeness.sample.Customers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlReportTest {
    private static final Set<String> OWN_TAGS = Set.of(
            "html",
            "head",
            "meta",
            "title",
            "style",
            "body",
            "header",
            "main",
            "nav",
            "section",
            "h1",
            "h2",
            "h3",
            "p",
            "b",
            "a",
            "div",
            "table",
            "thead",
            "tbody",
            "tr",
            "th",
            "td",
            "details",
            "summary",
            "figure",
            "figcaption",
            "svg",
            "g",
            "rect",
            "path",
            "line",
            "polyline",
            "polygon",
            "circle",
            "text");

    @TempDir
    Path folder;

    private int run(String line) {
        String[] args = Arrays.stream(line.split(" "))
                .map(word ->
                        word.matches("\\w+\\.[a-z]+") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        return Cli.run(new PrintWriter(new StringWriter()), new PrintWriter(new StringWriter()), args);
    }

    private String report() throws IOException {
        return Files.readString(folder.resolve("report.html"));
    }

    @Test
    void tellsOfTheInputsRulesAnswersAndChanges() throws IOException, NoSuchAlgorithmException {
        Customers.inOneFile(300, 0.3, 1).writeTo(folder);
        Path crm = folder.resolve("crm.csv");
        run("match crm.csv --out old.csv");
        List<String> lines = Files.readAllLines(crm);
        List<String> ids =
                lines.stream().map(line -> line.substring(0, line.indexOf(','))).toList();
        Files.write(crm, lines.subList(0, lines.size() - 40));
        Files.writeString(
                folder.resolve("answers.csv"), "left_id,right_id,label\n" + ids.get(1) + "," + ids.get(2) + ",1\n");

        assertThat(
                        run(
                                "match crm.csv --out new.csv --previous old.csv --answers answers.csv --never-if-different last_name --threshold 0.6 --report report.html"))
                .isZero();

        long clusters = Files.readAllLines(folder.resolve("new.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1)[2])
                .distinct()
                .count();
        assertThat(report())
                .contains(
                        "<b>260</b> rows were read",
                        "<summary>Show the ",
                        "<b>" + clusters + "</b> clusters",
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(crm))),
                        "a list of people",
                        "<td>family name</td>",
                        "0.600",
                        "Never merge rows with a different &quot;last_name&quot;",
                        "That answer beats the rule",
                        "1 pair judged: 1 the same",
                        "<td>removed</td><td>" + ids.get(ids.size() - 1),
                        "No spot check was made",
                        "<svg")
                .doesNotContain(folder.toString(), "Optional");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>alert(1)</script>",
                "</td></svg><img src=x onerror=alert(1)>",
                "{{title}} & &lt;u&gt; <u>"
            })
    void usersTextStaysText(String text) throws IOException {
        List<List<String>> rows = List.of(
                List.of(text + 1, "Anna Berg", text, "1984-03-09"),
                List.of(text + 2, "Anna Berg", text, "1984-03-09"),
                List.of(text + 3, "Tom Lind", "Bergen", "1971-11-23"));

        new Linker()
                .match(Rows.of(text, List.of("id", "name", text, "born"), rows))
                .writeReport(folder.resolve("report.html"));

        assertThat(Pattern.compile("<(\\w+)").matcher(report()).results().map(tag -> tag.group(1)))
                .isSubsetOf(OWN_TAGS);
        assertThat(report())
                .contains("<td>"
                        + text.replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace(">", "&gt;")
                                .replace("=", "&#61;") + "</td>");
    }

    @Test
    void aRunReplacesItsEarlierReportAndNoOtherPage() throws IOException {
        Customers.inOneFile(100, 0.3, 1).writeTo(folder);
        run("match crm.csv --report report.html --save-project job.likeness");

        assertThat(run("run job.likeness")).isZero();
        Files.writeString(folder.resolve("report.html"), "<html>Someone's own page</html>");

        assertThat(run("run job.likeness")).isEqualTo(Cli.BAD_INPUT);
        assertThat(report()).contains("own page");
    }
}
