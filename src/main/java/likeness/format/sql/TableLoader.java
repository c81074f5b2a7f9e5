package likeness.format.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import likeness.format.file.StoredColumn;
import likeness.format.table.StoredTable;
import likeness.text.ValueText;
import likeness.text.Wording;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Makes a table and fills it. Names are quoted, and values are only ever parameters. */
final class TableLoader {
    private static final int CELLS_PER_BATCH = 50_000;

    private final Session session;
    private final Catalogue catalogue;
    private final StoredTable table;
    private final int rows;
    private final Work work;
    private final String product;

    TableLoader(Session session, Catalogue catalogue, StoredTable table, int rows, Work work) throws SQLException {
        this.session = session;
        this.catalogue = catalogue;
        this.table = table;
        this.rows = rows;
        this.work = work;
        this.product = session.connection().getMetaData().getDatabaseProductName();
    }

    void load(Catalogue.Entry place, boolean replaces) throws SQLException {
        if (session.connection().getMetaData().dataDefinitionCausesTransactionCommit()) {
            loadThroughDraft(place, replaces);
            return;
        }
        if (replaces) {
            // It waits for those who read the old table.
            try (Statement drop = session.statement(work)) {
                drop.execute("DROP TABLE " + catalogue.sql(place));
            } finally {
                work.report("Writing " + place.name(), 0);
            }
        }
        create(place);
        fill(place, place.name());
        session.connection().commit();
    }

    /** Where making a table cannot be undone, as in MySQL, a draft is filled and then takes the name. */
    private void loadThroughDraft(Catalogue.Entry place, boolean replaces) throws SQLException {
        String tag =
                "likeness_" + Integer.toHexString(ThreadLocalRandom.current().nextInt());
        Catalogue.Entry draft = new Catalogue.Entry(place.schema(), tag + "_new", false);
        Catalogue.Entry old = new Catalogue.Entry(place.schema(), tag + "_old", false);
        create(draft);
        try {
            fill(draft, place.name());
            session.connection().commit();
            if (replaces) {
                rename(place, old);
            }
        } catch (SQLException | RuntimeException e) {
            session.connection().rollback();
            session.execute("DROP TABLE " + catalogue.sql(draft));
            throw e;
        }
        rename(draft, place);
        if (replaces) {
            session.execute("DROP TABLE " + catalogue.sql(old));
        }
    }

    private void rename(Catalogue.Entry from, Catalogue.Entry to) throws SQLException {
        session.execute("ALTER TABLE " + catalogue.sql(from) + " RENAME TO " + session.quoted(to.name()));
    }

    private void create(Catalogue.Entry place) throws SQLException {
        List<String> columns = new ArrayList<>();
        for (StoredColumn column : table.columns()) {
            columns.add(session.quoted(column.name()) + " " + typeName(column));
        }
        session.execute("CREATE TABLE " + catalogue.sql(place) + " (" + String.join(", ", columns) + ")");
    }

    private String typeName(StoredColumn column) {
        boolean isOracle = product.equals("Oracle");
        boolean isSqlServer = product.equals("Microsoft SQL Server");
        return switch (column.type()) {
            case INTEGER -> isOracle ? "NUMERIC(19)" : "BIGINT";
            case DOUBLE -> "DOUBLE PRECISION";
            case DECIMAL -> "NUMERIC(" + StoredColumn.PRECISION + ", " + column.scale() + ")";
            case DATE -> "DATE";
            case TIMESTAMP -> isSqlServer ? "DATETIME2" : product.matches("MySQL|MariaDB") ? "DATETIME" : "TIMESTAMP";
            case TEXT -> isOracle ? "VARCHAR2(4000)" : isSqlServer ? "NVARCHAR(MAX)" : "TEXT";
        };
    }

    private void fill(Catalogue.Entry place, String shownName) throws SQLException {
        int width = table.columns().size();
        int rowsPerBatch = Math.max(1, CELLS_PER_BATCH / width);
        String marks = String.join(", ", Collections.nCopies(width, "?"));
        try (PreparedStatement insert = session.connection()
                .prepareStatement("INSERT INTO " + catalogue.sql(place) + " VALUES (" + marks + ")")) {
            for (int start = 0; start < rows; start += rowsPerBatch) {
                work.report("Writing " + shownName, (double) start / rows);
                for (int row = start; row < Math.min(rows, start + rowsPerBatch); row++) {
                    @Nullable Object[] values = table.row(row);
                    for (int column = 0; column < width; column++) {
                        bind(insert, column, values[column], row);
                    }
                    insert.addBatch();
                }
                insert.executeBatch();
            }
        }
    }

    private void bind(PreparedStatement insert, int column, @Nullable Object value, int row) throws SQLException {
        StoredColumn stored = table.columns().get(column);
        if (value == null) {
            insert.setNull(column + 1, jdbcType(stored.type()));
        } else if (value instanceof LocalDateTime moment && product.equals("SQLite")) {
            // SQLite keeps a time as text, and sorts it as text.
            insert.setString(column + 1, moment.toLocalDate() + " " + ValueText.of(moment.toLocalTime()));
        } else if (value instanceof String text && text.indexOf(0) >= 0 && product.equals("PostgreSQL")) {
            throw new SQLException("row " + (row + 1) + " has a NUL character under " + Wording.quote(stored.name())
                    + ", which PostgreSQL cannot hold. Remove it, or write a file instead");
        } else {
            insert.setObject(column + 1, value);
        }
    }

    private static int jdbcType(StoredColumn.Type type) {
        return switch (type) {
            case INTEGER -> Types.BIGINT;
            case DOUBLE -> Types.DOUBLE;
            case DECIMAL -> Types.NUMERIC;
            case DATE -> Types.DATE;
            case TIMESTAMP -> Types.TIMESTAMP;
            case TEXT -> Types.VARCHAR;
        };
    }
}
