package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import likeness.sample.Customers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writeCustomers() throws IOException {
        Customers.inOneFile(300, 0.3, 1).writeTo(folder);
    }

    private int run(String line) {
        String[] args = Arrays.stream(line.split(" "))
                .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        return Cli.run(new PrintWriter(new StringWriter()), new PrintWriter(err), args);
    }

    @Test
    void writesAModelAndTheAnswersAsLabelledPairs() throws IOException {
        assertThat(run("review crm.csv --answers-from truth.csv --questions 12 --out model.json --asked asked.csv"))
                .isZero();

        assertThat(Files.readAllLines(folder.resolve("asked.csv")))
                .hasSize(1 + 12)
                .first()
                .isEqualTo("left_id,right_id,label");
        assertThat(run("match crm.csv --model model.json --out clusters.csv")).isZero();
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void noQuestionsGiveWhatMatchFindsWithNoModel() {
        run("review crm.csv --answers-from truth.csv --questions 0 --out model.json");
        run("match crm.csv --model model.json --out with.csv");

        assertThat(run("match crm.csv --out without.csv")).isZero();
        assertThat(folder.resolve("without.csv")).hasSameTextualContentAs(folder.resolve("with.csv"));
    }

    @Test
    void linksApplyBeforeLearningAsInMatch() throws IOException {
        Customers.inTwoFiles(300, 0.3, 1).writeTo(folder);
        run("review crm.csv shop.csv --links one-to-one --answers-from truth.csv --questions 0 --out model.json");
        run("match crm.csv shop.csv --model model.json --out with.csv");

        assertThat(run("match crm.csv shop.csv --links one-to-one --out without.csv"))
                .isZero();
        assertThat(folder.resolve("model.json")).content().contains("one-to-one");
        assertThat(folder.resolve("without.csv")).hasSameTextualContentAs(folder.resolve("with.csv"));
    }

    @Test
    void refusesANegativeNumberOfQuestions() {
        assertThat(run("review crm.csv --answers-from truth.csv --questions -1 --out model.json"))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains("--questions must be 0 or more");
    }
}
