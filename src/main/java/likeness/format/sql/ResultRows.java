package likeness.format.sql;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Limits;
import likeness.format.table.ReadTable;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.ValueText;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Packs the rows of a query into a table as they arrive. An array is several values, and a zoned time is in UTC. */
final class ResultRows {
    private static final int ROWS_PER_REPORT = 1_024;

    /** PostgreSQL's types of text, whose bytes need not be made into a string and back. */
    private static final Set<String> SENT_AS_SPELLED = Set.of("text", "varchar");

    private record Utf8(byte[] bytes) {}

    /** Gets a cell of the current row. */
    private interface Getter {
        @Nullable
        Object get() throws SQLException;
    }

    private final String name;
    private final ResultSet result;
    private final TableBuilder rows = new TableBuilder();
    private int values;

    ResultRows(String name, ResultSet result) {
        this.name = name;
        this.result = result;
    }

    Table read(DatabaseAddress address, Work work) throws SQLException {
        // In SQLite each cell has a type of its own, whatever that of its column is.
        boolean typesVary = address.sqliteFile().isPresent();
        ResultSetMetaData metadata = result.getMetaData();
        if (metadata.getColumnCount() > Limits.COLUMNS) {
            throw Limits.tooManyColumns(name);
        }
        List<String> columns = new ArrayList<>();
        Getter[] getters = new Getter[metadata.getColumnCount()];
        for (int column = 0; column < getters.length; column++) {
            int number = column + 1;
            String label = Objects.requireNonNullElse(metadata.getColumnLabel(number), "")
                    .strip();
            columns.add(label.isEmpty() ? ReadTable.unnamedColumn(column) : label);
            getters[column] =
                    typesVary ? () -> result.getObject(number) : getter(metadata, number, address.isPostgresql());
        }
        while (result.next()) {
            if (rows.size() % ROWS_PER_REPORT == 0) {
                work.report("Reading " + name, rows.size() / (rows.size() + 500_000.0));
            }
            addRow(getters);
        }
        return rows.build(name, columns);
    }

    private void addRow(Getter[] getters) throws SQLException {
        if (rows.size() == Limits.ROWS) {
            throw Limits.tooManyRows(name);
        }
        values = 0;
        for (int column = 0; column < getters.length; column++) {
            add(column, getters[column].get());
        }
        rows.endRow(rows.size() + 1);
    }

    private Getter getter(ResultSetMetaData metadata, int column, boolean sendsUtf8) throws SQLException {
        String typeName = String.valueOf(metadata.getColumnTypeName(column));
        if (sendsUtf8 && SENT_AS_SPELLED.contains(typeName)) {
            return () -> utf8(result.getBytes(column));
        }
        int type = typeName.equals("timestamptz") ? Types.TIMESTAMP_WITH_TIMEZONE : metadata.getColumnType(column);
        return switch (typeName.equals("money") ? Types.VARCHAR : type) {
            case Types.TIMESTAMP -> () -> result.getObject(column, LocalDateTime.class);
            case Types.TIMESTAMP_WITH_TIMEZONE -> () -> result.getObject(column, OffsetDateTime.class);
            case Types.DATE -> () -> finite(result.getString(column));
            case Types.CHAR, Types.NCHAR -> () -> unpadded(result.getString(column));
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
                typeName.equalsIgnoreCase("uuid") ? () -> result.getString(column) : () -> result.getBytes(column);
            case Types.BIT, Types.BOOLEAN, Types.REAL, Types.FLOAT, Types.DOUBLE, Types.ARRAY ->
                () -> result.getObject(column);
            default -> () -> result.getString(column);
        };
    }

    private void add(int column, @Nullable Object cell) throws SQLException {
        if (cell instanceof Utf8 text) {
            rows.add(column, text.bytes(), 0, text.bytes().length);
            values++;
        } else if (cell instanceof String text) {
            addText(column, text);
        } else if (cell instanceof Array array) {
            add(column, array.getArray());
        } else if (cell instanceof Object[] elements) {
            for (Object element : elements) {
                add(column, element);
            }
        } else if (cell != null) {
            addText(column, text(cell));
        }
    }

    private void addText(int column, String text) {
        if (text.length() > Limits.VALUE_LENGTH) {
            throw Limits.tooLong(place());
        }
        if (++values > Limits.VALUES_PER_PROFILE) {
            throw Limits.tooManyValues(place());
        }
        if (!text.isBlank()) {
            rows.add(column, text);
        }
    }

    private static String text(Object cell) {
        if (cell instanceof Double number) {
            return ValueText.of(number.doubleValue());
        }
        if (cell instanceof Float number) {
            return ValueText.of(number.floatValue());
        }
        if (cell instanceof BigDecimal number) {
            return ValueText.of(number);
        }
        if (cell instanceof LocalDateTime moment) {
            return isInfinite(moment.getYear()) ? "" : ValueText.of(moment);
        }
        if (cell instanceof OffsetDateTime moment) {
            return isInfinite(moment.getYear())
                    ? ""
                    : ValueText.of(LocalDateTime.ofInstant(moment.toInstant(), ZoneOffset.UTC));
        }
        if (cell instanceof Timestamp moment) {
            return ValueText.of(moment.toLocalDateTime());
        }
        return cell instanceof byte[] bytes ? ValueText.of(bytes) : cell.toString();
    }

    /** PostgreSQL's "infinity" stands for no date yet, so two of them must not agree. */
    private static boolean isInfinite(int year) {
        return Math.abs(year) == Year.MAX_VALUE;
    }

    /** Whatever may be blank or too long takes the way of any other text. */
    private static @Nullable Object utf8(byte @Nullable [] bytes) {
        if (bytes == null) {
            return null;
        }
        return bytes.length > 0 && bytes.length <= Limits.VALUE_LENGTH && bytes[0] > ' '
                ? new Utf8(bytes)
                : new String(bytes, StandardCharsets.UTF_8);
    }

    private static @Nullable String finite(@Nullable String date) {
        return date != null && date.endsWith("infinity") ? null : date;
    }

    private static @Nullable String unpadded(@Nullable String text) {
        return text == null ? null : text.stripTrailing();
    }

    private String place() {
        return name + ", row " + (rows.size() + 1);
    }
}
