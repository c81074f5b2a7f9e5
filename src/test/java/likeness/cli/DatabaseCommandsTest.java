package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import likeness.format.FileTest;
import likeness.format.sql.DatabaseSink;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;
import likeness.format.table.FileSink;
import likeness.history.MonthlyList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The commands on SQLite, and on H2 where a database has to have a password. */
class DatabaseCommandsTest extends FileTest {
    private static final String PASSWORD = "Open5esame";
    private static final String LOCKED = "jdbc:h2:@locked;USER=me";
    private static final String UNLOCKED = LOCKED + ";PASSWORD=" + PASSWORD;

    private String said = "";

    @BeforeEach
    void fillDatabases() throws IOException {
        Path csv = new MonthlyList(120, 5).write(folder.resolve("crm.csv"), true);
        List<List<String>> rows = Files.readAllLines(csv).stream()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        for (String address : List.of("jdbc:sqlite:@crm.db", UNLOCKED)) {
            DatabaseSink.of(login(address), "crm", false).write(rows.get(0), rows.subList(1, rows.size()), work);
        }
    }

    @Test
    void aTableOrAQueryGivesWhatTheFileGives() throws IOException {
        succeeds("match @crm.csv --out @file.csv");
        String expected = Files.readString(folder.resolve("file.csv")).replace("crm.csv", "crm");

        for (String source : List.of(
                "@crm.db --table crm", "jdbc:sqlite:@crm.db --query SELECT~*~FROM~crm", UNLOCKED + " --table crm")) {
            succeeds("match " + source + " --out @table.csv");
            assertThat(folder.resolve("table.csv")).hasContent(expected);
        }
    }

    @Test
    void tablesAndQueriesPairUpWithTheirDatabasesInOrder() {
        succeeds("match @crm.db --query SELECT~*~FROM~crm~LIMIT~5 --table crm --out @two.csv");
        assertThat(cells(folder.resolve("two.csv")))
                .hasSize(5 + cells(table("crm")).size());

        succeeds("lookup @crm.csv --in @crm.db --table crm --out @crm.db --out-table found");
        assertThat(cells(table("found"))).allMatch(row -> row.contains("verdict="));

        fails("match @crm.db --out @c.csv", "--table NAME or --query SQL", "Its tables are \"crm\", \"found\"");
        fails("match @crm.csv --table crm --out @c.csv", "need a database");
        fails("match @crm.db @crm.db --table a --table b --table c --out @c.csv", "one for each");
    }

    @Test
    void resultsGoToTablesAndKeepTheirIdsNextTime() {
        String match = "match @crm.db --table crm --out jdbc:sqlite:@crm.db --out-table clusters";
        succeeds(match + " --merged-table merged --pairs-table pairs");
        List<String> first = cells(table("clusters"));
        fails(match, "already", "--replace-table");
        succeeds(match + " --replace-table --previous-table clusters --changes-table changes");

        assertThat(cells(table("clusters"))).isEqualTo(first).hasSameSizeAs(cells(table("crm")));
        assertThat(cells(table("merged"))).isNotEmpty().hasSizeLessThan(first.size());
        assertThat(DatabaseSource.tablesOf(login("jdbc:sqlite:@crm.db")))
                .containsExactly("changes", "clusters", "crm", "merged", "pairs");
    }

    @Test
    void noOutputTakesTheSourcesPlace() {
        List<String> before = cells(table("crm"));
        fails(
                "match @crm.db --table crm --out jdbc:sqlite:@./crm.db --out-table CRM --replace-table",
                "this job reads");
        fails("match jdbc:sqlite:@crm.db --table crm --out @crm.db", "tables would all be lost");
        fails("match @crm.db --table crm --out jdbc:sqlite:@crm.db", "--out-table");
        fails("match @crm.db --table crm --out @crm.db --out-table a --pairs-table A --replace-table", "Two outputs");

        assertThat(cells(table("crm"))).isEqualTo(before);
    }

    @Test
    void aPasswordInAnAddressReachesNoFileAndNoMessage() throws IOException {
        succeeds("match " + UNLOCKED + " --table crm --out=" + UNLOCKED
                + " --out-table c --merged-out @out/m.csv --save-project @out/p.likeness");
        fails("match " + UNLOCKED + " --table missing --out @c.csv", "no such table");
        fails("match " + UNLOCKED + "x --table crm --out @c.csv", "password or the user's name is wrong");
        fails("match @crm.csv --out @c.csv --model " + UNLOCKED, "takes a file");
        fails("match @crm.csv --out @c.csv --threads " + UNLOCKED, "--threads");
        fails("match @crm.csv --out @c.csv --outt=" + UNLOCKED, "--outt");
        fails("match other+driver://host/db?password=" + PASSWORD + " --out @c.csv", "no such file");
        fails("mach " + UNLOCKED, "--help");

        try (Stream<Path> written = Files.list(folder.resolve("out"))) {
            assertThat(written)
                    .hasSize(2)
                    .allSatisfy(file -> assertThat(file).content().doesNotContain(PASSWORD));
        }
    }

    @Test
    void aProjectRunsAQueryOrWritesATableOnlyIfItIsTrusted() {
        succeeds(
                "match @crm.db --query SELECT~*~FROM~crm~LIMIT~50 --out @crm.db --out-table clusters --save-project @p.likeness");
        DatabaseSink.of(login("jdbc:sqlite:@crm.db"), "clusters", true)
                .write(List.of("mine"), List.of(List.of(1)), work);

        fails(
                "run @p.likeness",
                "Query: SELECT * FROM crm LIMIT 50",
                "Write, or replace",
                "Table: clusters",
                "--trust");
        assertThat(cells(table("clusters"))).containsExactly("mine=1");
        succeeds("run @p.likeness --trust");
        assertThat(cells(table("clusters"))).hasSize(50);
    }

    @Test
    void aProjectReachesAServerOnlyIfItIsTrusted() {
        succeeds("match " + UNLOCKED + " --table crm --save-project @p.likeness");

        fails("run @p.likeness", "Read from jdbc:h2:", "Table: crm", "--trust");
        fails("run @p.likeness --trust", "wants a password");
        succeeds("run @p.likeness --replace crm=@crm.csv --out @run");
    }

    @Test
    void aProjectMovesWithItsSqliteFileOrItsFolderOfParts() throws IOException {
        Files.createDirectory(folder.resolve("a"));
        Files.move(folder.resolve("crm.db"), folder.resolve("a/crm.db"));
        new FileSink(folder.resolve("a/parts/part-0.parquet"))
                .write(List.of("id", "email"), List.of(List.of("P1", "a@b.example")), work);
        fails("match @a/parts --out @a/parts/c.parquet", "would become a part");
        succeeds(
                "match @a/crm.db @a/parts --table crm --out @a/crm.db --out-table clusters --save-project @a/p.likeness");
        Files.move(folder.resolve("a"), folder.resolve("b"));

        succeeds("run @b/p.likeness --out @run");
        assertThat(cells(folder.resolve("run/clusters.csv"))).last().asString().startsWith("id=P1, source=parts");
    }

    private Login login(String address) {
        return Login.to(address.replace("@", folder + "/"));
    }

    private DatabaseSource table(String name) {
        return DatabaseSource.ofTable(login("jdbc:sqlite:@crm.db"), name);
    }

    private void succeeds(String line) {
        assertThat(run(line)).as(said).isZero();
    }

    private void fails(String line, String... words) {
        assertThat(run(line)).as(said).isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains(words);
    }

    /** An @ stands for the test's folder, and a tilde for a space within an argument. */
    private int run(String line) {
        StringWriter text = new StringWriter();
        int code = Cli.run(
                new PrintWriter(text),
                new PrintWriter(text),
                Stream.of(line.split(" "))
                        .map(word -> word.replace('~', ' ').replace("@", folder + "/"))
                        .toArray(String[]::new));
        said = text.toString();
        assertThat(said).doesNotContain(PASSWORD);
        return code;
    }
}
