package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import likeness.lookup.Guests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookupCommandTest {
    private static final int VERDICT = 6;
    private static final int MATCH_ID = 7;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int run(String line) {
        String[] args = Arrays.stream(line.split(" "))
                .map(word -> word.matches(".*\\.[a-z]+") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        return Cli.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    private List<List<String>> found() {
        return Guests.rowsOf(folder.resolve("found.csv"));
    }

    private long rightlyFound(Guests guests) {
        return found().stream()
                .filter(row -> row.get(VERDICT).equals("match") && guests.areOne(row.get(0), row.get(MATCH_ID)))
                .count();
    }

    /** The generator has people who moved, married and changed their phones at once, so one draw says little. */
    @ParameterizedTest
    @ValueSource(ints = {500, 5000})
    void findsMostGuestsWhoAreInTheCrmAndFewStrangers(int rows) throws IOException {
        int draws = 5;
        long right = 0;
        long strangers = 0;
        for (int seed = 1; seed <= draws; seed++) {
            Guests guests = Guests.writeTo(folder, rows, seed);
            run("lookup guests.csv --in crm.csv --out found.csv");
            right += rightlyFound(guests);
            strangers += found().stream()
                    .skip(Guests.PRESENT)
                    .filter(row -> row.get(VERDICT).equals("match"))
                    .count();
        }
        assertThat(right).isGreaterThanOrEqualTo(17L * draws);
        assertThat(strangers).isLessThanOrEqualTo(draws);
    }

    @Test
    void writesEachQueryInItsOrderWithTheRowThatItFound() throws IOException {
        Guests guests = Guests.writeTo(folder, 500, 1);

        assertThat(run("lookup guests.csv --in crm.csv --out found.csv --unmatched-out rest.csv"))
                .isZero();

        assertThat(Files.readAllLines(folder.resolve("found.csv")).get(0))
                .startsWith(
                        "id,Guest,Town,Mobile,E-mail,Born,verdict,match_id,score,runner_up_id,runner_up_score,match_first_name,")
                .endsWith(",match_company");
        assertThat(found()).map(row -> row.subList(0, VERDICT)).isEqualTo(Guests.rowsOf(guests.guests()));
        assertThat(Guests.rowsOf(guests.crm()))
                .containsAll(found().stream()
                        .filter(row -> !row.get(VERDICT).equals("none"))
                        .map(row -> Stream.concat(
                                        Stream.of(row.get(MATCH_ID)),
                                        row.stream().skip(MATCH_ID + 4))
                                .toList())
                        .toList());
        assertThat(Guests.rowsOf(folder.resolve("rest.csv")))
                .isNotEmpty()
                .isEqualTo(found().stream()
                        .filter(row -> row.get(VERDICT).equals("none"))
                        .toList())
                .allSatisfy(row -> assertThat(
                                row.get(MATCH_ID) + String.join("", row.subList(MATCH_ID + 2, row.size())))
                        .isEmpty());
        assertThat(out.toString()).contains("\"Guest\" is compared with \"first_name\", \"last_name\"", " of 30 rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"evidence", "cosine", "rules"})
    void appliesEveryKindOfModel(String kind) throws IOException {
        Guests guests = Guests.writeTo(folder, 600, 2);
        assertThat(run("train crm.csv shop.csv --truth truth.csv --generations 10 --out model.json --kind " + kind))
                .isZero();

        assertThat(run("lookup shop.csv --in crm.csv --model model.json --out found.csv"))
                .isZero();

        List<List<String>> matches =
                found().stream().filter(row -> row.contains("match")).toList();
        assertThat(matches.stream()
                        .filter(row -> guests.areOne(row.get(0), row.get(row.indexOf("match") + 1)))
                        .count())
                .isGreaterThan(80)
                .isGreaterThan(matches.size() * 9L / 10);
    }

    @Test
    void queriesMayRepeatAnIdAndHaveTheNamesOfTheAddedColumns() throws IOException {
        Files.writeString(
                folder.resolve("crm.csv"), "id,name,email\n1,Anna Berg,anna@example.org\n2,Tom Lind,tom@example.org\n");
        Files.writeString(folder.resolve("orders.csv"), "id,email,score\n7,anna@example.org,3\n7,anna@example.org,4\n");

        assertThat(run("lookup orders.csv --in crm.csv --out found.csv")).isZero();

        assertThat(Files.readAllLines(folder.resolve("found.csv")).get(0))
                .startsWith("id,email,original_score,verdict,match_id,score,");
        assertThat(found()).map(row -> row.subList(3, 5)).containsExactly(List.of("match", "1"), List.of("match", "1"));
    }

    @Test
    void aBareListOfNamesKeepsItsFirstLine() throws IOException {
        Files.writeString(
                folder.resolve("crm.csv"), "id,name,town\n1,Anna Berg,Oslo\n2,Tom Lind,Bergen\n3,Eva Holm,Molde\n");
        Files.writeString(folder.resolve("names.csv"), "Anna Berg\nTom Lind\nJohn Stranger\n");

        assertThat(run("lookup names.csv --in crm.csv --out found.csv")).isZero();

        assertThat(found())
                .map(row -> row.get(0) + ": " + row.get(1))
                .containsExactly("Anna Berg: match", "Tom Lind: match", "John Stranger: none");
    }

    @Test
    void aMasterOfSeveralFilesNamesTheFileOfEachMatch() throws IOException {
        Guests.writeTo(folder, 500, 1);

        assertThat(run("lookup guests.csv --in crm.csv --in shop.csv --out found.csv"))
                .isZero();

        assertThat(Files.readAllLines(folder.resolve("found.csv")).get(0)).contains("runner_up_score,match_source,");
        assertThat(found().stream().skip(Guests.PRESENT))
                .allSatisfy(row -> assertThat(row).contains("match", "shop.csv"));
    }

    @Test
    void refusesListsWithNoColumnInCommonAndAnOutputThatIsAnInput() throws IOException {
        Guests.writeTo(folder, 500, 1);
        Files.writeString(folder.resolve("odd.csv"), "seat,diet\nA,vegan\nB,fish\n");

        assertThat(run("lookup odd.csv --in crm.csv --out found.csv")).isEqualTo(Cli.BAD_INPUT);
        assertThat(run("lookup guests.csv --in crm.csv --out crm.csv")).isEqualTo(Cli.BAD_INPUT);

        assertThat(err.toString()).contains("No column of odd.csv could be lined up", "already uses that file");
        assertThat(folder.resolve("found.csv")).doesNotExist();
    }
}
