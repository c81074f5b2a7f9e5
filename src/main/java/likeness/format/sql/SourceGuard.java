package likeness.format.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.DatabaseTable;
import likeness.format.file.Origin;

/**
 * Tells whether a job's sources may read a table. In doubt they do: one server has many addresses, so any two servers
 * are taken for the same, and a query reads every table that it names.
 */
record SourceGuard(Session session, DatabaseAddress address) {
    private static final String SQLITE_VIEWS = "SELECT name, sql FROM sqlite_schema WHERE type = 'view'";

    /** Each table with what it is read through. PostgreSQL itself drops no table that a view needs. */
    private static final String POSTGRESQL_PARTITIONS = "SELECT parent.relname, child.relname FROM pg_inherits"
            + " JOIN pg_class parent ON parent.oid = inhparent JOIN pg_class child ON child.oid = inhrelid";

    boolean mayRead(List<Origin> sources, Catalogue.Entry table) throws SQLException {
        List<String> read = new ArrayList<>();
        for (Origin source : sources) {
            Optional<DatabaseTable> inDatabase = source.database();
            if (inDatabase.isPresent() && mayBeHere(inDatabase.get().address())) {
                read.add(inDatabase.get().text());
            }
        }
        Map<String, String> unvisited = read.isEmpty() ? new HashMap<>() : definitions();
        for (int i = 0; i < read.size(); i++) {
            for (String name : List.copyOf(unvisited.keySet())) {
                if (names(read.get(i), name)) {
                    read.add(unvisited.remove(name));
                }
            }
        }
        return read.stream().anyMatch(text -> names(text, table.name()));
    }

    private boolean mayBeHere(DatabaseAddress other) {
        Optional<Path> ours = address.sqliteFile();
        Optional<Path> theirs = other.sqliteFile();
        try {
            return (ours.isEmpty() || theirs.isEmpty())
                    ? ours.equals(theirs)
                    : Files.isSameFile(ours.get(), theirs.get());
        } catch (IOException missing) {
            return false;
        }
    }

    /** For each view or partitioned table, a text that names the tables behind it. */
    private Map<String, String> definitions() throws SQLException {
        Map<String, String> definitions = new HashMap<>();
        boolean isSqlite = address.sqliteFile().isPresent();
        if (isSqlite || address.isPostgresql()) {
            try (PreparedStatement query =
                            session.connection().prepareStatement(isSqlite ? SQLITE_VIEWS : POSTGRESQL_PARTITIONS);
                    ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    definitions.merge(rows.getString(1), rows.getString(2), (first, more) -> first + " " + more);
                }
            }
        }
        return definitions;
    }

    /** Quotes are left out on both sides, since SQL doubles those inside a name. */
    private static boolean names(String text, String table) {
        return Pattern.compile("(?iU)(?<!\\w)"
                        + Pattern.quote(table.replaceAll("[\"`']+", " ").strip()) + "(?!\\w)")
                .matcher(text.replaceAll("[\"`']+", " "))
                .find();
    }
}
