package likeness.format.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import likeness.format.file.SafeFile;
import org.junit.jupiter.api.Test;

class SqliteTest extends DatabaseContract {
    @Override
    String newDatabase() {
        return "jdbc:sqlite:" + folder.resolve("100% my #data.db");
    }

    @Override
    String writingQuery() {
        return "WITH gone AS (SELECT 1) DELETE FROM people RETURNING id";
    }

    @Test
    void aMissingFileIsNotMade() {
        Path missing = folder.resolve("missing.db");
        Login nowhere = Login.to("jdbc:sqlite:" + missing);

        assertRefused(() -> cells(DatabaseSource.ofTable(nowhere, "people")), "missing.db", "no such file");
        DatabaseSink.of(nowhere, "clusters", false).checked();
        assertThat(missing).doesNotExist();
    }

    @Test
    void aCellKeepsItsOwnType() throws SQLException {
        execute(
                "CREATE TABLE mixed (n INTEGER, day DATE)",
                "INSERT INTO mixed VALUES ('n/a', '24.6.71'), (2.5, 1e3), (x'ff', ' ')");

        assertThat(cells(table("mixed"))).containsExactly("n=n/a, day=24.6.71", "n=2.5, day=1000", "n=ff");
    }

    @Test
    void aDatabaseAndAFileNeverTakeEachOthersPlace() {
        Path csv = file("people.csv", "id,name\n" + "1,Ada\n".repeat(200));

        assertRefused(() -> write(DatabaseSink.of(Login.to("jdbc:sqlite:" + csv), "out", true)), "no SQLite database");
        assertRefused(
                () -> SafeFile.write(login.address().sqliteFile().orElseThrow(), "text"), "tables would all be lost");
        assertThat(cells(table("people"))).isEqualTo(PEOPLE);
    }

    @Test
    void theAddressIsOnlyEverAPath() {
        for (String rest : List.of(":memory:", ":resource:people.db", "people.db?journal_mode=off")) {
            assertRefused(() -> DatabaseSource.tablesOf(Login.to("jdbc:sqlite:" + rest)), "the path of its file");
        }
    }
}
