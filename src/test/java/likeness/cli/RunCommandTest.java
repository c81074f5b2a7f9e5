package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.history.MonthlyList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    private final MonthlyList list = new MonthlyList(200, 5);
    private String said = "";

    @TempDir
    Path folder;

    @BeforeEach
    void writeThreeMonths() throws IOException {
        for (String month : List.of("jan", "feb", "mar")) {
            list.write(folder.resolve(month + ".csv"), true);
            list.nextMonth();
        }
    }

    @Test
    void aRunRepeatsTheMatchThatSavedTheProject() {
        succeeds(
                "match @jan.csv --threshold 0.9 --ignore phone --out @a/c.csv --merged-out @a/m.csv --keep longest --pairs-out @a/p.csv --save-project @p.likeness");
        succeeds("run @p.likeness --out @b");

        Stream.of("c.csv", "m.csv", "p.csv").forEach(name -> assertSame("b/" + name, "a/" + name));
        succeeds("run @p.likeness");
    }

    @Test
    void aRunKeepsAnExportForExcel() {
        succeeds("match @jan.csv --for-excel --out @a/c.csv --save-project @p.likeness");
        succeeds("run @p.likeness --out @b");

        assertThat(folder.resolve("b/c.csv")).content(StandardCharsets.UTF_8).startsWith("\ufeffid,");
        assertSame("b/c.csv", "a/c.csv");
    }

    @Test
    void runsContinueEachOtherAsAChainOfExportsDoesAndLeaveTheProjectAlone() throws IOException {
        succeeds("match @jan.csv --threshold 0.8 --save-project @p.likeness");
        byte[] project = Files.readAllBytes(folder.resolve("p.likeness"));
        Files.copy(folder.resolve("clusters.csv"), folder.resolve("chain.csv"));
        Files.delete(folder.resolve("jan.csv"));
        for (String month : List.of("feb", "mar")) {
            succeeds("match @" + month
                    + ".csv --threshold 0.8 --previous @chain.csv --out @chain.csv --changes-out @changes.csv");
            for (int time = 0; time < 2; time++) {
                succeeds("run @p.likeness --replace jan.csv=@" + month + ".csv --changes-out @run-changes.csv");
                assertSame("clusters.csv", "chain.csv");
                assertThat(lines("run-changes.csv")).containsExactlyInAnyOrderElementsOf(lines("changes.csv"));
            }
        }

        assertThat(lines("changes.csv")).startsWith("id,source,change,old_cluster_id,cluster_id");
        assertThat(said).contains("21 added, 10 removed");
        assertThat(folder.resolve("p.likeness")).hasBinaryContent(project);
    }

    @Test
    void aRunOnTheProjectsOwnDataIsTheSameAfterRunsOnNewer() {
        succeeds("match @jan.csv --save-project @p.likeness");
        succeeds("run @p.likeness --replace jan.csv=@feb.csv --out @feb");
        succeeds("run @p.likeness --out @again");

        assertSame("again/clusters.csv", "clusters.csv");
    }

    @Test
    void aRunTakesMoreAnswersAndGivesTheSameIdsEachTime() throws IOException {
        Files.writeString(folder.resolve("same.csv"), "left_id,right_id,label\nC1,C100,1\n");
        Files.writeString(folder.resolve("different.csv"), "left_id,right_id,label\nC1,C100,0\n");
        succeeds("match @jan.csv --answers @same.csv --save-project @p.likeness");
        succeeds("run @p.likeness --answers @different.csv --out @a");
        succeeds("run @p.likeness --answers @different.csv --out @b");

        assertThat(ids("a/clusters.csv")).hasSize(ids("clusters.csv").size() + 1);
        assertSame("a/clusters.csv", "b/clusters.csv");
    }

    @Test
    void aRunOnTheWrongFileCostsNoIds() throws IOException {
        new MonthlyList(300, 77).write(folder.resolve("wrong.csv"), true);
        succeeds("match @jan.csv --save-project @p.likeness");
        succeeds("run @p.likeness --replace jan.csv=@wrong.csv");
        assertThat(said).contains("Check that it is the same list");
        Set<String> spent = ids("clusters.csv");
        succeeds("run @p.likeness --replace jan.csv=@feb.csv");

        assertThat(said).contains("20 added, 10 removed");
        assertThat(ids("clusters.csv")).doesNotContainAnyElementsOf(spent);
    }

    @Test
    void answersFollowAnEditAndThoseThatLapseAreListed() throws IOException {
        List<String> rows = new ArrayList<>(lines("jan.csv"));
        Files.writeString(folder.resolve("answers.csv"), "left_id,right_id,label\nC1,C100,1\nC50,C150,1\n");
        succeeds("match @jan.csv --answers @answers.csv --save-project @p.likeness");
        rows.set(1, rows.get(1).replace(" Road", " Crescent North"));
        rows.set(50, "C50,Zebedee,Quillfeather,zq@far.example,999-111-0000,1 Lone Way,Ultima,1901-01-01");
        Files.write(folder.resolve("jan.csv"), rows);
        succeeds("run @p.likeness");

        List<String> ids = lines("clusters.csv").stream()
                .map(line -> line.split(",", -1)[2])
                .toList();
        assertThat(ids.get(1)).isEqualTo(ids.get(100));
        assertThat(ids.get(50)).isNotEqualTo(ids.get(150));
        assertThat(said).contains("1 answer lapsed", "C50 of jan.csv");
    }

    @Test
    void aWorkbookServesAsTheEarlierExport() {
        succeeds("match @jan.csv --out @c.xlsx");
        succeeds("match @feb.csv --previous @c.xlsx --out @c.xlsx");

        assertThat(said).contains("20 added, 10 removed");
    }

    @Test
    void theIdOfAClusterThatHasGoneIsNotGivenAgainThroughPlainExports() throws IOException {
        List<String> all = lines("jan.csv");
        String last = "Z1,Zebedee,Quillfeather,zq@far.example,999-111-0000,1 Lone Way,Ultima,1901-01-01";
        String next = "Z2,Wilhelmina,Oxenbury,wo@near.example,888-222-3333,2 Other Row,Thule,1902-02-02";
        succeeds("match @jan.csv --out @c.csv");
        List<String> ids = new ArrayList<>();
        for (List<String> more : List.of(List.of(last), List.<String>of(), List.<String>of(), List.of(next))) {
            Files.write(
                    folder.resolve("now.csv"),
                    Stream.concat(all.stream(), more.stream()).toList());
            succeeds("match @now.csv --previous @c.csv --out @c.csv");
            lines("c.csv").stream()
                    .filter(line -> line.startsWith("Z"))
                    .forEach(line -> ids.add(line.split(",", -1)[2]));
        }

        assertThat(ids).hasSize(2).doesNotHaveDuplicates();
        assertThat(lines("c.csv").get(0)).endsWith("birth_date");
    }

    @Test
    void aProjectCannotMakeARunWriteWhereTheUserDoesNotExpect() throws IOException {
        succeeds("match @jan.csv --out @in/c.csv --save-project @in/p.likeness");
        Path project = folder.resolve("in/p.likeness");
        String saved = Files.readString(project);
        Path budget = Files.writeString(folder.resolve("in/budget.csv"), "item,cost\nrent,900\n");
        Files.createSymbolicLink(folder.resolve("in/link"), folder);
        for (String target :
                List.of("../away.csv", "link/away.csv", "./budget.csv", "./.profile", "./start.sh", "../jan.csv")) {
            Files.writeString(project, saved.replace("./c.csv", target));
            assertThat(run("run @in/p.likeness")).as(target).isEqualTo(Cli.BAD_INPUT);
        }
        assertThat(budget).hasContent("item,cost\nrent,900\n");
        assertThat(folder.resolve("away.csv")).doesNotExist();

        Files.writeString(project, saved.replace("./c.csv", "../away.csv"));
        succeeds("run @in/p.likeness --out @chosen");
        assertSame("chosen/away.csv", "in/c.csv");
        succeeds("run @in/p.likeness --trust");
        assertSame("away.csv", "in/c.csv");
    }

    @Test
    void mistakesAreExplained() throws IOException {
        succeeds("match @jan.csv --save-project @p.likeness");
        Files.copy(folder.resolve("p.likeness"), folder.resolve("p.json"));
        Files.writeString(folder.resolve("odd.csv"), "id,source,cluster_id\nC1,jan.csv,seven\n");

        fails("match @p.likeness", "is a Likeness project", "likeness run");
        fails("match @p.json --out @x.csv", "is a Likeness project");
        fails("match @feb.csv", "--out");
        fails("match @feb.csv --out @x.csv --changes-out @y.csv", "needs --previous");
        fails("match @feb.csv --out @x.csv --previous @jan.csv", "not an export of clusters");
        fails("match @feb.csv --out @x.csv --previous @odd.csv", "line 2", "seven");
        fails("run @p.likeness --replace dec.csv=feb.csv", "has no file", "jan.csv");
        Files.writeString(folder.resolve("p.likeness.ids"), "{");
        fails("run @p.likeness", "p.likeness.ids is damaged");
        assertThat(folder.resolve("x.csv")).doesNotExist();
    }

    private Set<String> ids(String export) throws IOException {
        return lines(export).stream()
                .skip(1)
                .map(line -> line.split(",", -1)[2])
                .collect(Collectors.toSet());
    }

    private void assertSame(String file, String other) {
        assertThat(folder.resolve(file)).hasSameBinaryContentAs(folder.resolve(other));
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    private void succeeds(String line) {
        assertThat(run(line)).as(said).isZero();
    }

    private void fails(String line, String... words) {
        assertThat(run(line)).as(said).isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains(words);
    }

    /** An @ stands for the test's folder. */
    private int run(String line) {
        StringWriter text = new StringWriter();
        String[] args = Arrays.stream(line.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
        int code = Cli.run(new PrintWriter(text), new PrintWriter(text), args);
        said = text.toString();
        return code;
    }
}
