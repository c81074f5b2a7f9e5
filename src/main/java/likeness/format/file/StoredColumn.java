package likeness.format.file;

/**
 * A column of a format that gives each column one type, as Parquet and SQL do.
 *
 * @param scale of a decimal, its digits after the point
 */
public record StoredColumn(String name, Type type, int scale) {
    /** The digits of a decimal. SQLite keeps no more. */
    public static final int PRECISION = 15;

    /** The values are {@code Long}, {@code Double}, {@code BigDecimal}, {@code LocalDate}, {@code LocalDateTime} or {@code String}. */
    public enum Type {
        INTEGER,
        DOUBLE,
        DECIMAL,
        DATE,
        TIMESTAMP,
        TEXT
    }
}
