package likeness.api;

import java.util.List;
import likeness.format.sql.DatabaseSink;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;

/**
 * A SQL database, reached through JDBC. Drivers for SQLite and PostgreSQL come with Likeness, and any other is found on
 * the class path. Each job makes a connection of its own. Immutable.
 */
public final class Database {
    /** A table for {@link Matches} to make. It appears whole or not at all, and never replaces a source. */
    public static final class NewTable {
        private final DatabaseSink sink;

        private NewTable(DatabaseSink sink) {
            this.sink = sink;
        }

        DatabaseSink sink() {
            return sink;
        }
    }

    private final Login login;

    private Database(Login login) {
        this.login = login;
    }

    /**
     * The database at an address, with the password of {@code LIKENESS_DB_PASSWORD} unless the address holds one.
     *
     * @param address such as {@code jdbc:sqlite:people.db} or {@code jdbc:postgresql://host/crm?user=ana}
     * @throws LikenessException if it is no JDBC address
     */
    public static Database at(String address) {
        return LikenessException.guard(
                () -> new Database(Login.to(address).absolute().orPasswordIn(System.getenv())));
    }

    /** This database with a password, which is never saved or shown. */
    public Database withPassword(String password) {
        return new Database(login.withPassword(password));
    }

    /** The names of its tables and views. */
    public List<String> tables() {
        return LikenessException.guard(() -> DatabaseSource.tablesOf(login));
    }

    /** The rows of a table or a view, as {@code name} or {@code schema.name}. Each job that uses them reads them anew. */
    public Rows table(String name) {
        return Rows.in(DatabaseSource.ofTable(login, name));
    }

    /** The rows of one {@code SELECT}, which runs in a read-only transaction. */
    public Rows query(String select) {
        return Rows.in(DatabaseSource.ofQuery(login, select));
    }

    /** A table to write, which must not exist yet. */
    public NewTable newTable(String name) {
        return LikenessException.guard(() -> new NewTable(DatabaseSink.of(login, name, false)));
    }

    /** A table to write in the place of any that has this name. */
    public NewTable replacingTable(String name) {
        return LikenessException.guard(() -> new NewTable(DatabaseSink.of(login, name, true)));
    }

    Login login() {
        return login;
    }

    /** The address, with no password. */
    @Override
    public String toString() {
        return login.toString();
    }
}
