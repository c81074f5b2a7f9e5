package likeness.format.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.format.FileTest;
import likeness.format.KilledProcess;
import likeness.format.data.DataFile;
import likeness.format.export.TypedColumns;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.Sink;
import likeness.format.table.Source;
import likeness.format.table.TypedCell;
import likeness.sample.Customers;
import likeness.store.Table;
import likeness.text.Notation;
import likeness.work.Work;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What holds for every included database. Each test has an empty one, but for the table {@code people}. */
abstract class DatabaseContract extends FileTest {
    static final List<String> PEOPLE = List.of("id=1, name=Zoë", "id=2, name=Bob");

    String address;
    Login login;

    /** Makes an empty database, and gives its address with the password. */
    abstract String newDatabase() throws SQLException;

    @BeforeEach
    void makePeople() throws SQLException {
        address = newDatabase();
        login = Login.to(address);
        execute("CREATE TABLE people (id INTEGER, name TEXT)", "INSERT INTO people VALUES (1, 'Zoë'), (2, 'Bob')");
    }

    @Test
    void aTableGivesTheSameClustersInEveryFormat() throws IOException {
        Path csv = file("crm.csv", Customers.inOneFile(300, 0.4, 3).files().get("crm.csv"));
        Engine engine = Engine.quiet(work);
        ProfileSet original = engine.open(List.of(DataFile.of(csv)), Corrections.NONE);
        Table table = original.dataset().files().get(0).table();
        Path workbook = folder.resolve("crm.xlsx");
        Path parquet = folder.resolve("crm.parquet");
        for (Sink sink : List.of(new FileSink(workbook), new FileSink(parquet), DatabaseSink.of(login, "crm", false))) {
            TypedColumns.over(sink, original.dataset())
                    .write(
                            table.columns(),
                            table.size(),
                            row -> IntStream.range(0, table.columns().size())
                                    .mapToObj(column -> table.cell(row, column))
                                    .toList(),
                            work);
        }

        Set<Set<Object>> expected = clusters(FileSource.of(csv));
        assertThat(expected).hasSizeBetween(100, table.size() - 30);
        for (Source source : List.of(
                FileSource.of(workbook),
                FileSource.of(parquet),
                table("crm"),
                query("SELECT * FROM crm ORDER BY 2 DESC;"))) {
            assertThat(clusters(source)).as(source.name()).isEqualTo(expected);
        }
    }

    @Test
    void typedCellsComeBackAsTheyWereWritten() {
        List<List<Object>> rows = List.of(
                List.of(
                        1,
                        0.25,
                        TypedCell.of("-12.75", Notation.DECIMAL_POINT).orElseThrow(),
                        TypedCell.of("24/06/1961", Notation.DAY_FIRST).orElseThrow(),
                        TypedCell.of("2020-01-02 03:04:00", Notation.DATE).orElseThrow(),
                        "007",
                        new BigDecimal("12345678901234567890.5")),
                List.of(9_007_199_254_740_993L, "", "", "", "", "", ""));
        Path parquet = folder.resolve("typed.parquet");
        for (Sink sink : List.of(new FileSink(parquet), DatabaseSink.of(login, "typed", false))) {
            sink.write(List.of("n", "score", "sum", "born", "seen", "code", "wide"), rows, work);
        }

        assertThat(cells(table("typed")))
                .containsExactly(
                        "n=1, score=0.25, sum=-12.75, born=1961-06-24, seen=2020-01-02 03:04:00, code=007, wide=12345678901234567890.5",
                        "n=9007199254740993")
                .isEqualTo(cells(parquet));
        assertThat(cells(query("SELECT n FROM typed WHERE sum < -2 AND born < '1970-01-01'")))
                .containsExactly("n=1");
    }

    @Test
    void namesAndValuesNeverBecomeSql() {
        String name = "x\" (a TEXT); DROP TABLE people; --";
        String value = "'); DROP TABLE people; -- ? {fn x} \\";
        DatabaseSink.of(login, name, false).write(List.of(value, "A", "a"), List.of(List.of(value, name, "3")), work);

        assertThat(cells(table(name))).containsExactly(value + "=" + value + ", A=" + name + ", a_2=3");
        assertRefused(() -> cells(table("people; DROP TABLE people")), "no such table");
        assertThat(cells(table("PEOPLE"))).isEqualTo(PEOPLE);
    }

    @Test
    void aQueryThatWritesIsRefused() {
        for (String query : List.of(
                "DELETE FROM people RETURNING id",
                "/* SELECT */ DROP TABLE people",
                "SELECT 1; COMMIT; DELETE FROM people",
                "SELECT 1 /* ' */; COMMIT; DELETE FROM people /* ' */",
                "SELECT E'\\''; COMMIT; DELETE FROM people --'",
                "VACUUM INTO '" + folder.resolve("copy.db") + "'",
                writingQuery())) {
            assertRefused(() -> cells(query(query)), "only reads");
        }

        assertThat(cells(table("people"))).isEqualTo(PEOPLE);
        assertThat(cells(query("-- note\nSELECT name FROM people WHERE id = 2;")))
                .containsExactly("name=Bob");
        assertThat(cells(query("SELECT 'a;b' AS text"))).containsExactly("text=a;b");
    }

    /** A single statement that starts as a query does. */
    abstract String writingQuery();

    @Test
    void aMissingTableIsNamedWithThoseThatThereAre() {
        assertRefused(() -> cells(table("persons")), "\"persons\"", "no such table", "The tables are \"people\"");
        assertRefused(() -> cells(query("SELECT * FROM persons")), "Cannot read the query", "persons");
    }

    @Test
    void aTableIsOnlyReplacedWhenAsked() {
        assertRefused(() -> write(DatabaseSink.of(login, "People", false)), "already", "--replace-table");
        assertThat(cells(table("people"))).isEqualTo(PEOPLE);

        write(DatabaseSink.of(login, "People", true));
        assertThat(cells(table("people"))).containsExactly("id=9");
    }

    @Test
    void aSourceIsNeverReplaced() throws SQLException {
        execute("CREATE VIEW adults AS SELECT * FROM people", "CREATE VIEW voters AS SELECT * FROM adults");
        for (DatabaseSource source : List.of(table("PEOPLE"), query("SELECT * FROM \"people\" p"), table("voters"))) {
            assertRefused(
                    () -> write(DatabaseSink.of(login, "people", true).sparing(List.of(source.origin()))),
                    "Cannot write");
        }

        assertThat(cells(table("voters"))).isEqualTo(PEOPLE);
    }

    @Test
    void aCancelledWriteLeavesTheOldTableAndNoOther() {
        for (String name : List.of("people", "fresh")) {
            Work cancelled = new Work(1, (stage, fraction) -> {
                if (stage.startsWith("Writing") && fraction > 0) {
                    throw new CancellationException();
                }
            });
            assertThatThrownBy(
                            () -> DatabaseSink.of(login, name, true).write(List.of("id"), 50_001, List::of, cancelled))
                    .isInstanceOf(CancellationException.class);
        }

        assertThat(DatabaseSource.tablesOf(login)).containsExactly("people");
        assertThat(cells(table("people"))).isEqualTo(PEOPLE);
    }

    @Test
    void aQueryThatNeverEndsCanBeCancelled() {
        AtomicReference<Work> job = new AtomicReference<>();
        job.set(new Work(1, (stage, fraction) -> job.get().cancel()));

        assertThatThrownBy(() -> query(
                                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n")
                        .read(Layout.AUTO, job.get()))
                .isInstanceOf(CancellationException.class);
    }

    /** Replaces {@code people} by more rows than a cache holds, and stops once many are written. */
    public static final class Replacer {
        private Replacer() {}

        public static void main(String[] args) {
            Work work = new Work(1, (stage, fraction) -> {
                if (stage.startsWith("Writing") && fraction > 0) {
                    KilledProcess.awaitKill();
                }
            });
            DatabaseSink.of(Login.to(args[0]), "people", true)
                    .write(List.of("text"), 60_000, row -> List.of("x".repeat(100)), work);
        }
    }

    @Test
    void aProcessKilledWhileItWritesLeavesTheOldTable() throws IOException, InterruptedException {
        KilledProcess.run(Replacer.class, address);

        assertThat(cells(table("people"))).isEqualTo(PEOPLE);
        assertThat(DatabaseSource.tablesOf(login)).containsExactly("people");
    }

    DatabaseSource table(String name) {
        return DatabaseSource.ofTable(login, name);
    }

    DatabaseSource query(String query) {
        return DatabaseSource.ofQuery(login, query);
    }

    void write(DatabaseSink sink) {
        sink.write(List.of("id"), List.of(List.of(9)), work);
    }

    void execute(String... statements) throws SQLException {
        executeAt(address, statements);
    }

    static void executeAt(String address, String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(address);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** Each cluster as its rows' ids. */
    private Set<Set<Object>> clusters(Source source) {
        Engine engine = Engine.quiet(work);
        ProfileSet set = engine.open(List.of(DataFile.of(source)), Corrections.NONE);
        Clusters clusters = engine.match(set).clusters();
        return Set.copyOf(IntStream.range(0, set.dataset().size())
                .boxed()
                .collect(Collectors.groupingBy(
                        clusters::of, Collectors.mapping(set.dataset()::id, Collectors.<Object>toSet())))
                .values());
    }
}
