package likeness.format.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import likeness.text.Wording;

/** The tables and views of a database. A name that the user gives is looked up here, and never parsed as SQL. */
final class Catalogue {
    /** The schema is empty in a database that has none. */
    record Entry(String schema, String name, boolean isView) {}

    private final Session session;
    private final String currentSchema;
    private final List<Entry> entries = new ArrayList<>();

    Catalogue(Session session) throws SQLException {
        this.session = session;
        this.currentSchema = Objects.requireNonNullElse(session.connection().getSchema(), "");
        try (ResultSet tables = session.connection()
                .getMetaData()
                .getTables(session.connection().getCatalog(), null, "%", null)) {
            while (tables.next()) {
                String schema = Objects.requireNonNullElse(tables.getString("TABLE_SCHEM"), "");
                String name = tables.getString("TABLE_NAME");
                String type = String.valueOf(tables.getString("TABLE_TYPE"));
                if (name != null
                        && type.matches("(?!SYSTEM).*(TABLE|VIEW)")
                        && !schema.equalsIgnoreCase("information_schema")) {
                    entries.add(new Entry(schema, name, type.endsWith("VIEW")));
                }
            }
        }
    }

    /** As the user would give them: with their schema, unless that is the current one. */
    List<String> names() {
        return entries.stream().map(this::shortName).sorted().toList();
    }

    /** The table of exactly this name or, failing that, of this name in other case. */
    Optional<Entry> find(String name) throws SQLException {
        List<Entry> exact = entries.stream()
                .filter(entry -> name.equals(shortName(entry)) || name.equals(fullName(entry)))
                .toList();
        List<Entry> found = !exact.isEmpty()
                ? exact
                : entries.stream()
                        .filter(entry ->
                                name.equalsIgnoreCase(shortName(entry)) || name.equalsIgnoreCase(fullName(entry)))
                        .toList();
        if (found.size() > 1) {
            throw new SQLException("it may mean any of "
                    + Wording.quoteAll(found.stream().map(Catalogue::fullName).toList()) + ". Give the name exactly");
        }
        return found.stream().findFirst();
    }

    /** Where a new table of this name goes. What stands before a dot is its schema, if there is such a schema. */
    Entry place(String name) throws SQLException {
        try (ResultSet schemas = session.connection().getMetaData().getSchemas()) {
            while (schemas.next()) {
                String schema = schemas.getString("TABLE_SCHEM");
                if (name.regionMatches(true, 0, schema + ".", 0, schema.length() + 1)) {
                    return new Entry(schema, name.substring(schema.length() + 1), false);
                }
            }
        }
        if (name.contains(".") && !currentSchema.isEmpty()) {
            throw new SQLException("there is no schema " + Wording.quote(name.substring(0, name.indexOf('.'))));
        }
        return new Entry(currentSchema, name, false);
    }

    String sql(Entry entry) throws SQLException {
        return (entry.schema().isEmpty() ? "" : session.quoted(entry.schema()) + ".") + session.quoted(entry.name());
    }

    private String shortName(Entry entry) {
        return entry.schema().equals(currentSchema) ? entry.name() : fullName(entry);
    }

    private static String fullName(Entry entry) {
        return entry.schema().isEmpty() ? entry.name() : entry.schema() + "." + entry.name();
    }
}
