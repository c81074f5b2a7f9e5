package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import likeness.format.file.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesCommandTest {
    private static final String TRAIN = "sample-data/textbook/train.csv";
    private static final String TEST = "sample-data/textbook/test.csv";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void printsTheRulesAndTheirFiguresAsJson() throws IOException {
        assertThat(rules(TRAIN, "--class", "Class", "--test", TEST, "--json")).isZero();
        JsonNode json = Json.mapper().readTree(out.toString());
        assertThat(json.get("rules"))
                .extracting(JsonNode::toString)
                .hasSize(3)
                .contains("{\"when\":{\"A1\":\"x\",\"A5\":\"s\"},\"then\":\"C1\"}");
        assertThat(json.get("default").asText()).isEqualTo("C2");
        assertThat(json.get("test_accuracy").asDouble()).isEqualTo(1);
        assertThat(json.at("/test_confusion/C1/C1").asInt()
                        + json.at("/test_confusion/C2/C2").asInt())
                .isEqualTo(144);
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void savedRulesClassNewRowsWhateverTheirColumnOrder() throws IOException {
        Path saved = folder.resolve("rules.json");
        Path rows = Files.writeString(
                folder.resolve("new.csv"), "name,a6,a5,a4,a3,a2,a1\nAda,n,S,m,y,z,X\n=Bob,n,unseen,m,y,,x\n");
        Path classed = folder.resolve("classed.csv");
        assertThat(rules(TRAIN, "--class", "class", "--out", saved)).isZero();
        assertThat(out.toString()).contains("x * * * s *  C1    A1 is x and A5 is s", "288 of 288");
        assertThat(rules(rows, "--model", saved, "--predictions", classed)).isZero();
        assertThat(Files.readString(classed))
                .matches(
                        "predicted,rule,name,a6,a5,a4,a3,a2,a1\nC1,\\d,Ada,n,S,m,y,z,X\nC2,default,'=Bob,n,unseen,m,y,,x\n");
    }

    @Test
    void measuresEachRuleAndCountsAnUnseenClassAsWrong() throws IOException {
        Path rows = Files.writeString(folder.resolve("rows.csv"), "size,class\n1,small\n2,big\n7,big\n8,huge\n9,\n");
        assertThat(rules(rows, "--model", handWritten("<5"), "--json")).isZero();
        JsonNode json = Json.mapper().readTree(out.toString());
        assertThat(json.get("accuracy").asDouble()).isEqualTo(0.5);
        assertThat(json.get("per_rule")).hasToString("[{\"rows\":2,\"accuracy\":0.5},{\"rows\":3,\"accuracy\":0.5}]");
        assertThat(json.at("/confusion/huge/big").asInt()).isEqualTo(1);
    }

    @Test
    void aHeaderOfNumbersIsAHeaderAndATableMayHaveNone() throws IOException {
        String rows = "1,1,0\n2,1,1\n".repeat(10);
        assertThat(rules(Files.writeString(folder.resolve("numbered.csv"), "0,1,2\n" + rows), "--class", "2"))
                .isZero();
        assertThat(rules(Files.writeString(folder.resolve("bare.csv"), rows), "--class", "column 3"))
                .isZero();
        assertThat(out.toString()).contains("numbered.csv: 1.0000 (20 of 20", "bare.csv: 1.0000 (20 of 20");
    }

    @Test
    void badInputGetsOneMessageAndWritesNothing() throws IOException {
        Path unwritten = folder.resolve("p.csv");
        assertRefused("Give --class", TRAIN);
        assertRefused("has no column \"kind\"", TRAIN, "--class", "kind", "--out", unwritten);
        assertRefused("has no column \"A9\"", TRAIN, "--class", "class", "--ignore", "A9");
        assertRefused("has no column \"size\"", TRAIN, "--model", handWritten("<5"), "--predictions", unwritten);
        assertRefused("is no range", TRAIN, "--model", handWritten("few"));
        assertRefused("takes no --class", TRAIN, "--model", handWritten("<5"), "--seed", "2");
        assertRefused("not a list of rules", TRAIN, "--model", Files.writeString(folder.resolve("other.json"), "{}"));
        assertThat(unwritten).doesNotExist();
        Path copy = Files.copy(Path.of(TRAIN), folder.resolve("train.csv"));
        assertRefused("already uses that file", copy, "--class", "class", "--predictions", copy);
    }

    private Path handWritten(String range) throws IOException {
        return Files.writeString(folder.resolve("hand.json"), """
                {"format": 1, "kind": "table-rules", "class_column": "class", "columns": ["size"], "numeric": ["size"],
                 "rules": [{"when": {"size": "%s"}, "then": "small"}], "default": "big"}""".formatted(range));
    }

    private void assertRefused(String message, Object... args) {
        err.getBuffer().setLength(0);
        assertThat(rules(args)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains(message).hasLineCount(1);
    }

    private int rules(Object... args) {
        return Cli.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.concat(Stream.of("rules"), Arrays.stream(args).map(Object::toString))
                        .toArray(String[]::new));
    }
}
