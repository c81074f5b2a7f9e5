package likeness.format.sql;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import likeness.format.file.DatabaseTable;
import likeness.format.file.Origin;
import likeness.format.table.Sink;
import likeness.format.table.StoredTable;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * A new table in a database, which appears whole or not at all.
 *
 * @param login empty for an export of a project that the user has not yet allowed to connect
 * @param replaces whether the user has asked to replace a table of this name
 * @param sources what the job reads, which is never replaced
 */
public record DatabaseSink(DatabaseTable table, Optional<Login> login, boolean replaces, List<Origin> sources)
        implements Sink {
    public static DatabaseSink of(Login login, String name, boolean replaces) {
        if (name.isBlank()) {
            throw new InputException("The table to write in " + login + " needs a name.");
        }
        return new DatabaseSink(DatabaseTable.named(login.address(), name), Optional.of(login), replaces, List.of());
    }

    /** An export as a project remembers it. Done again it replaces its own table, once it is given a login. */
    public static DatabaseSink remembered(DatabaseTable table) {
        return new DatabaseSink(DatabaseTable.named(table.address(), table.text()), Optional.empty(), true, List.of());
    }

    public DatabaseSink with(Login allowed) {
        return new DatabaseSink(table, Optional.of(allowed), replaces, sources);
    }

    public DatabaseSink sparing(List<Origin> more) {
        return new DatabaseSink(
                table,
                login,
                replaces,
                Stream.concat(sources.stream(), more.stream()).toList());
    }

    /** Refuses, before any long work, a table that could not be written. */
    public DatabaseSink checked() {
        if (table.address().sqliteFile().filter(file -> !Files.exists(file)).isEmpty()) {
            inSession(session -> new Target(session).existing());
        }
        return this;
    }

    @Override
    public boolean keepsTypes() {
        return true;
    }

    @Override
    public void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        inSession(session -> {
            Target target = new Target(session);
            Optional<Catalogue.Entry> old = target.existing();
            Catalogue.Entry place = old.isPresent() ? old.get() : target.catalogue.place(table.text());
            int longestName = session.connection().getMetaData().getMaxColumnNameLength();
            StoredTable stored =
                    new StoredTable(columns, longestName > 0 ? longestName : Integer.MAX_VALUE, rows, row, work);
            new TableLoader(session, target.catalogue, stored, rows, work).load(place, old.isPresent());
        });
    }

    private interface Step {
        void run(Session session) throws SQLException;
    }

    private void inSession(Step step) {
        Login allowed = login.orElseThrow(() -> new InputException(
                "Cannot write " + table.describe() + ": the project was not allowed to connect to it."));
        try (Session session = allowed.toWrite()) {
            step.run(session);
        } catch (SQLException e) {
            throw SqlFailures.cannot("write " + table.describe(), allowed, e);
        }
    }

    /** What the table's name means in the database. */
    private final class Target {
        private final Session session;
        private final Catalogue catalogue;

        Target(Session session) throws SQLException {
            this.session = session;
            this.catalogue = new Catalogue(session);
        }

        /** The table that is to be replaced, if there is one. Any that must stay is refused. */
        Optional<Catalogue.Entry> existing() throws SQLException {
            Optional<Catalogue.Entry> old = catalogue.find(table.text());
            if (old.isEmpty()) {
                int longest = session.connection().getMetaData().getMaxTableNameLength();
                // PostgreSQL would cut the name short, perhaps to that of another table.
                if (longest > 0
                        && catalogue.place(table.text()).name().getBytes(StandardCharsets.UTF_8).length > longest) {
                    throw new SQLException("a name has at most " + longest + " bytes there. Choose a shorter one");
                }
            } else if (new SourceGuard(session, table.address()).mayRead(sources, old.get())) {
                throw new SQLException("this job reads a table of that name. Choose another name");
            } else if (old.get().isView()) {
                throw new SQLException("it is a view. Choose another name");
            } else if (!replaces) {
                throw new SQLException(
                        "there is such a table already. Choose another name, or ask to replace it (--replace-table)");
            }
            return old;
        }
    }
}
