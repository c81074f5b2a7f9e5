package likeness.format.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import likeness.format.file.TypedAddress;
import likeness.format.table.Layout;
import likeness.work.Work;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Needs a server: {@code .ci/with-postgresql mvn test}. */
@EnabledIfEnvironmentVariable(named = "LIKENESS_TEST_POSTGRESQL", matches = ".+")
class PostgresqlTest extends DatabaseContract {
    private final String server = System.getenv("LIKENESS_TEST_POSTGRESQL");
    private final String database = "test_" + UUID.randomUUID().toString().replace("-", "");

    @Override
    String newDatabase() throws SQLException {
        executeAt(server, "CREATE DATABASE " + database);
        return server.replace("/postgres?", "/" + database + "?");
    }

    @AfterEach
    void dropDatabase() throws SQLException {
        executeAt(server, "DROP DATABASE " + database + " WITH (FORCE)");
    }

    @Override
    String writingQuery() {
        return "WITH gone AS (DELETE FROM people RETURNING id) SELECT * FROM gone";
    }

    @Test
    void everyTypeIsSpelledAsInAFile() {
        assertThat(cells(query("""
                SELECT true AS ok, 12.50::numeric AS sum, 1234::float8 AS zip, 0.1::real AS small, 'ab'::char(5) AS code,
                  date '1961-06-24' AS born, timestamp '2020-01-02' AS day, timestamptz '2020-01-02 03:04:05+01' AS zoned,
                  'infinity'::date AS never, 'infinity'::timestamptz AS nor, ARRAY['a', NULL, 'b,c'] AS tags,
                  ARRAY[[1, 2], [3, 4]] AS grid, '\\xff'::bytea AS bytes, 1000::money AS price, B'101' AS bits, NULL::int AS none""")))
                .containsExactly(
                        "ok=true, sum=12.50, zip=1234, small=0.1, code=ab, born=1961-06-24, day=2020-01-02,"
                                + " zoned=2020-01-02 02:04:05, tags=a, tags=b,c, grid=1, grid=2, grid=3, grid=4, bytes=ff, price=$1,000.00, bits=101");
    }

    @Test
    void aWrongOrMissingPasswordIsNamedButNotShown() {
        Login none = Login.to(login.address());

        assertThatThrownBy(() -> DatabaseSource.tablesOf(none.withPassword("not-the-one")))
                .hasMessageContaining("the password or the user's name is wrong")
                .hasMessageNotContaining("not-the-one")
                .hasNoCause();
        assertRefused(() -> DatabaseSource.tablesOf(none), "wants a password", "LIKENESS_DB_PASSWORD");
        assertThat(none.lacksPassword()).isTrue();
        String password = TypedAddress.parse(address).secrets().get("password");
        assertThat(DatabaseSource.tablesOf(none.orPasswordIn(Map.of("LIKENESS_DB_PASSWORD", password))))
                .containsExactly("people");
        assertThat(DatabaseSource.tablesOf(Login.to(
                        login.toString().replace("?user=likeness", "").replace("//", "//likeness:" + password + "@"))))
                .containsExactly("people");
    }

    /** The connection is only cut once rows have arrived, so this also shows that they stream. */
    @Test
    void aLostConnectionGivesNoHalfTable() {
        assertRefused(
                () -> query("SELECT generate_series(1, 50000)").read(Layout.AUTO, cuttingOff("Reading")),
                "the connection was lost");
        assertRefused(
                () -> DatabaseSink.of(login, "people", true)
                        .write(List.of("id"), 50_001, List::of, cuttingOff("Writing")),
                "the connection was lost");

        assertThat(cells(table("people"))).isEqualTo(PEOPLE);
    }

    @Test
    void schemasAndPartitionsAreUnderstood() throws SQLException {
        execute(
                "CREATE SCHEMA sales",
                "CREATE TABLE sales.orders (id int) PARTITION BY LIST (id)",
                "CREATE TABLE sales.rest PARTITION OF sales.orders DEFAULT");
        write(DatabaseSink.of(login, "sales.people", false));

        assertThat(cells(table("sales.people"))).containsExactly("id=9");
        assertThat(cells(table("public.people"))).isEqualTo(PEOPLE);
        assertRefused(() -> cells(table("orders")), "sales.orders");
        assertRefused(() -> write(DatabaseSink.of(login, "sails.people", false)), "no schema \"sails\"");
        assertRefused(
                () -> write(DatabaseSink.of(login, "sales.rest", true)
                        .sparing(List.of(table("sales.orders").origin()))),
                "this job reads");
    }

    @Test
    void whatPostgresqlCannotHoldIsMendedOrNamed() {
        String question = "é".repeat(40);
        DatabaseSink.of(login, "survey", false)
                .write(List.of(question + "?", question + "!"), List.of(List.of("a", "b")), work);

        assertThat(cells(table("survey"))).containsExactly("é".repeat(31) + "=a, " + "é".repeat(30) + "_2=b");
        assertRefused(() -> write(DatabaseSink.of(login, question, false)), "at most 63 bytes");
        assertRefused(
                () -> DatabaseSink.of(login, "out", false).write(List.of("name"), List.of(List.of("a\0")), work),
                "row 1 has a NUL");
    }

    @Test
    void noOptionOfTheAddressLetsAQueryWrite() {
        assertRefused(
                () -> cells(DatabaseSource.ofQuery(Login.to(address + "&readOnlyMode=ignore"), writingQuery())),
                "only reads");
    }

    private Work cuttingOff(String verb) {
        return new Work(1, (stage, fraction) -> {
            if (stage.startsWith(verb) && fraction > 0) {
                cells(DatabaseSource.ofQuery(
                        Login.to(server),
                        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '" + database
                                + "'"));
            }
        });
    }
}
