package likeness.format.sql;

import com.fasterxml.jackson.annotation.JsonValue;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import likeness.format.file.DatabaseTable;
import likeness.format.file.Origin;
import likeness.format.table.Layout;
import likeness.format.table.ReadTable;
import likeness.format.table.Source;
import likeness.text.Wording;
import likeness.work.Work;

/** A table or a query, read as a stream in a read-only transaction. A project saves only its {@link Origin}. */
public record DatabaseSource(DatabaseTable table, Login login) implements Source {
    private static final int ROWS_PER_FETCH = 10_000;

    public static DatabaseSource ofTable(Login login, String name) {
        return new DatabaseSource(DatabaseTable.named(login.address(), name), login);
    }

    public static DatabaseSource ofQuery(Login login, String query) {
        return new DatabaseSource(DatabaseTable.queried(login.address(), query), login);
    }

    /** The names of the database's tables and views. */
    public static List<String> tablesOf(Login login) {
        try (Session session = login.toRead()) {
            return new Catalogue(session).names();
        } catch (SQLException e) {
            throw SqlFailures.cannot("open " + login, login, e);
        }
    }

    /** Refuses, before any long work, a wrong password, a missing table or a query that is none. */
    public DatabaseSource checked() {
        try (Session session = login.toRead();
                PreparedStatement statement = session.connection().prepareStatement(query(session))) {
            // A question mark, which is also an operator, would be taken for a parameter here.
            if (!table.text().contains("?")) {
                statement.getMetaData();
            }
            return this;
        } catch (SQLException e) {
            throw SqlFailures.cannot("read " + table.describe(), login, e);
        }
    }

    @JsonValue
    public Origin origin() {
        return table.origin();
    }

    @Override
    public String name() {
        return table.name();
    }

    @Override
    public Optional<Origin> file() {
        return Optional.of(origin());
    }

    @Override
    public ReadTable read(Layout layout, Work work) {
        work.report("Reading " + name(), 0);
        try (Session session = login.toRead();
                Statement statement = session.statement(work)) {
            statement.setFetchSize(ROWS_PER_FETCH);
            try (ResultSet result = statement.executeQuery(query(session))) {
                return ReadTable.of(
                        new ResultRows(name(), result).read(login.address(), work),
                        (table.isQuery() ? "Query of " : "Table of ")
                                + session.connection().getMetaData().getDatabaseProductName());
            }
        } catch (SQLException e) {
            // If the job was cancelled, that is what stopped the statement.
            work.report("Reading " + name(), 1);
            throw SqlFailures.cannot("read " + table.describe(), login, e);
        }
    }

    private String query(Session session) throws SQLException {
        if (table.isQuery()) {
            return Queries.single(table.text());
        }
        Catalogue catalogue = new Catalogue(session);
        return "SELECT * FROM "
                + catalogue.sql(catalogue
                        .find(table.text())
                        .orElseThrow(() -> new SQLException("there is no such table. "
                                + (catalogue.names().isEmpty()
                                        ? "The database has none"
                                        : "The tables are " + Wording.quoteAll(catalogue.names())))));
    }
}
