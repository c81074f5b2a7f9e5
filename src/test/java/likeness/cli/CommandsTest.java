package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.format.FileTest;
import likeness.format.data.OpenedData;
import likeness.format.file.Json;
import likeness.format.model.ModelFile;
import likeness.sample.Customers;
import org.apache.commons.io.output.BrokenWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest extends FileTest {
    private static final String MODEL =
            "{\"format\": 1, \"kind\": \"cosine\", \"threshold\": 0.5, \"weights\": {\"name\": 1, \"city\": 1}}";
    private static final String PEOPLE = "id,name,city\n007,Ada,Oslo\nb,ADA,Oslo\nc,=SUM(A1),+49 30 1234\nd,王伟,-Rome\n";

    private record Ran(int code, String out, String err) {}

    /** A word with a point and a letter after it names a file in the test's folder. */
    private Ran run(String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Stream.of(line.split(" "))
                .map(word -> word.matches(".*\\.[a-z]+") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        return new Ran(Cli.run(new PrintWriter(out), new PrintWriter(err), args), out.toString(), err.toString());
    }

    private String succeed(String line) {
        Ran ran = run(line);
        assertThat(ran.err()).isEmpty();
        assertThat(ran.code()).isZero();
        return ran.out();
    }

    private List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    @BeforeEach
    void writeFiles() {
        file("model.json", MODEL);
        file("people.csv", PEOPLE);
        file("truth.csv", "id,entity\n007,x\nb,x\nc,y\nd,z\n");
    }

    @Test
    void matchSaysHowFarToTrustItAndAdvisesWhenNothingMatches() {
        file("apart.csv", "id,name,city\n1,Ada,Oslo\n2,Bob,Oslo\n3,Cy,Rome\n");

        assertThat(succeed("match people.csv --out c.csv")).contains("% of the rows are sure");
        assertThat(succeed("match apart.csv --model model.json --threshold 0.99 --out c.csv"))
                .contains("No matches were found.", "the threshold is 0.990", "Review page");
    }

    @Test
    void noRowIsSureWhenNoColumnIsCompared() {
        file("log.csv", "id,token,seen\n1,x7,2024-03-01 10:00\n2,q2,2024-03-02 11:30\n3,q2,2024-03-02 11:30\n");

        assertThat(run("match log.csv --type token=noise --type seen=timestamp --out c.csv")
                        .out())
                .contains("Nothing was compared. No row is sure")
                .doesNotContain("100%", "Review page");
    }

    @Test
    void saysWhatItUnderstoodAndTakesCorrections() {
        file("guests.csv", "id,name,city,notes\n1,Mary Smith,Leeds,rang\n2,John Tate,York,paid\n3,Mary Smith,Leeds,\n");
        String match = "match guests.csv --out c.csv";

        assertThat(succeed(match))
                .containsIgnoringWhitespaces("list of people: full-name name place city noise notes")
                .contains("--entity KIND or --type COLUMN=TYPE");
        assertThat(succeed(match + " --entity organisation --type Notes=text --type city=plain"))
                .containsIgnoringWhitespaces("list of organisations: organisation name plain city text notes");
        assertThat(run(match + " --type name=nickname").err()).contains("--type must be", "given-name");
        assertThat(run(match + " --type town=place").err()).contains("There is no column \"town\"");
        assertThat(run(match + " --entity herd").err()).contains("--entity must be", "household");
    }

    @Test
    void trainsOnTwoFilesAndEvaluatesOnOthers() throws IOException {
        Customers.inTwoFiles(500, 0.3, 1).writeTo(folder.resolve("a"));
        Customers.inTwoFiles(500, 0.3, 2).writeTo(folder.resolve("b"));
        String train = "train a/crm.csv a/shop.csv --truth a/truth.csv --generations 4 ";

        assertThat(succeed(train + "--out one.json --history h.csv --threads 1"))
                .contains("\"Given name\" as \"first_name\"");
        succeed(train + "--out two.json --threads 2");
        JsonNode figures = Json.mapper()
                .readTree(succeed("evaluate b/shop.csv b/crm.csv --truth b/truth.csv --model one.json --json"));

        assertThat(lines("two.json")).isEqualTo(lines("one.json"));
        assertThat(lines("h.csv"))
                .hasSize(5)
                .first()
                .isEqualTo("generation,evaluations,population,best,mean,diversity,held_back_loss");
        assertThat(lines("h.csv").get(1)).startsWith("1,");
        assertThat(figures.fieldNames())
                .toIterable()
                .contains("log_loss", "auc", "threshold", "precision", "recall", "f1");
        assertThat(figures.get("f1").asDouble()).isGreaterThan(0.85);
        assertThat(succeed("evaluate a/crm.csv a/shop.csv --truth a/truth.csv --model one.json"))
                .contains("trained on these 500 profiles");
    }

    @Test
    void scoresTheListedPairsInOrderWithoutReadingTheirLabels() throws IOException {
        file("pairs.csv", "ltable_id,rtable_id,label\nd,007,nonsense\nb,007,0\nb,007,1\n");
        succeed("score people.csv --model model.json --pairs pairs.csv --out s.csv");
        List<String> scores = lines("s.csv");

        assertThat(scores).hasSize(4).startsWith("left_id,right_id,score,match", "d,007,0.0,0");
        assertThat(scores.subList(2, 4)).allMatch(line -> line.matches("b,007,(1\\.0|0\\.9999)\\d*,1"));
    }

    @Test
    void writesThePairsVectorsBesideTheirScores() throws IOException {
        file("pairs.csv", "left_id,right_id\nd,007\n");
        succeed("score people.csv --model model.json --pairs pairs.csv --out s.csv --vectors v.csv");
        assertThat(lines("v.csv"))
                .hasSize(5)
                .startsWith("left_id,right_id,value,left_label,left_weight,right_label,right_weight")
                .contains("d,007,王伟,name,1.0,,0.0", "d,007,oslo,,0.0,city,1.0");
    }

    @Test
    void evaluatesByEveryMeasure() throws IOException {
        file("truth.csv", "id,entity\n007,x\nb,x\nc,x\nd,z\n");
        JsonNode figures =
                Json.mapper().readTree(succeed("evaluate people.csv --truth truth.csv --model model.json --json"));
        assertThat(Stream.of("/accuracy", "/average_precision", "/clusters/b_cubed_f1", "/clusters/adjusted_rand")
                        .mapToDouble(name -> figures.at(name).asDouble())
                        .toArray())
                .containsExactly(new double[] {4.0 / 6, 2.0 / 3, 0.8, 1.0 / 3}, within(1e-12));
    }

    @Test
    void matchKeepsEveryRowAsTextThatNoSpreadsheetRuns() throws IOException {
        succeed("match people.csv --model model.json --out c.csv");
        List<List<String>> rows =
                lines("c.csv").stream().map(line -> List.of(line.split(","))).toList();

        assertThat(rows.get(0)).containsExactly("id", "source", "cluster_id", "confidence", "name", "city");
        assertThat(rows.get(1)).startsWith("007", "people.csv", rows.get(2).get(2));
        assertThat(rows.stream().skip(2).map(row -> row.get(2))).doesNotHaveDuplicates();
        assertThat(rows.get(3)).endsWith("'=SUM(A1)", "+49 30 1234");
        assertThat(rows.get(4)).endsWith("王伟", "'-Rome");
    }

    @Test
    void anExportOpensAgainWithItsClustersAsTruth() {
        succeed("match people.csv --model model.json --out c.xlsx");
        OpenedData again = open(folder.resolve("c.xlsx"));

        assertThat(profiles(again)).isEqualTo(profiles(open(PEOPLE)));
        assertThat(again.withTruth(Optional.empty(), work).truth().matches()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"commonest,Ada", "longest,Ada Byron", "b.csv,A."})
    void aMergedRowKeepsTheChosenValue(String keep, String name) throws IOException {
        file("a.csv", "id,name,city\n1,Ada,Oslo\n2,Ada Byron,Oslo\n3,Ada,Oslo\n");
        file("b.csv", "id,name,city\n1,A.,Oslo\n");
        succeed(
                "match a.csv b.csv --model model.json --threshold 0.3 --out c.csv --merged-out m.csv --pairs-out p.csv --keep "
                        + keep);

        assertThat(lines("m.csv"))
                .hasSize(2)
                .last()
                .asString()
                .contains("a.csv:1 | a.csv:2 | a.csv:3 | b.csv:1")
                .endsWith("," + name + ",Oslo");
        assertThat(lines("p.csv"))
                .hasSize(7)
                .first()
                .isEqualTo("left_id,right_id,score,match,left_source,right_source");
    }

    @Test
    void flagsGiveColumnsTheirRoles() throws IOException {
        file("odd.csv", "name,key,who,note\nAda,k1,A,x\nAda,k2,A,y\nBob,k3,B,z\n");
        succeed("train odd.csv --id-column key --truth-column who --ignore note --kind cosine --out m.json");
        assertThat(ModelFile.read(folder.resolve("m.json")).scorer().importance())
                .containsOnlyKeys("name");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "train people.csv --out m.json | There is no truth",
                "train people.csv --truth truth.csv | --out",
                "train people.csv --truth truth.csv --out m.json --population 0 | population",
                "train people.csv --truth truth.csv --out m.json --kind cosine --population 2000000000 | population",
                "train people.csv --truth truth.csv --out m.json --selection lottery | best-together",
                "train people.csv --truth truth.csv --out m.json --threads 0 | threads",
                "train people.csv --truth truth.csv --out truth.csv | already uses",
                "train people.csv --truth truth.csv --out m.json --ignore nmae | no column \"nmae\"",
                "evaluate people.csv --truth truth.csv --model people.csv | not valid JSON",
                "evaluate people.csv --truth truth.csv --model model.json --threshold 2 | --threshold",
                "score people.csv --model model.json --pairs truth.csv --out m.json | line 2",
                "match people.csv --model model.json --out people.csv | already uses",
                "match people.csv --model gone.json --out m.json | no such file",
                "match truth.csv --model model.json --out m.json | none of the data's labels",
                "match people.csv --model model.json --out m.json --merged-out n.csv --keep best | no source",
                "mtach people.csv | no file or command"
            })
    void badInputGetsOneLineAndWritesNothing(String line, String message) {
        Ran ran = run(line);

        assertThat(ran.code()).isEqualTo(2);
        assertThat(ran.err()).hasLineCount(1).contains(message);
        assertThat(ran.out()).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("model.json", "people.csv", "truth.csv");
        assertThat(folder.resolve("people.csv"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(PEOPLE);
    }

    @Test
    void resultsThatCannotBePrintedAreAFailure() {
        PrintWriter full = new PrintWriter(BrokenWriter.INSTANCE);
        StringWriter err = new StringWriter();

        assertThat(Cli.run(full, new PrintWriter(err), "--version")).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains("standard output");
    }

    @Test
    void noChartOfASweepReplacesAnInput() {
        Path input = file("sweep-boxes.csv", PEOPLE);
        Ran ran =
                run("sweep sweep-boxes.csv --truth truth.csv --kind cosine --vary elite=0,1 --seeds 2 --by loss --out "
                        + folder);

        assertThat(ran.err()).contains("already uses");
        assertThat(input).usingCharset(StandardCharsets.UTF_8).hasContent(PEOPLE);
    }

    @Test
    void everyCommandHasHelp() {
        Cli.commandNames().forEach(name -> assertThat(succeed(name + " --help")).contains("likeness " + name));
    }
}
