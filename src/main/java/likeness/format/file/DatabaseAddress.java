package likeness.format.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.text.Wording;
import likeness.work.InputException;

/** A JDBC address. Any password is taken out of it as it is made, so it is safe to show and to save. */
public record DatabaseAddress(String url) {
    private static final String JDBC = "jdbc:";
    private static final String SQLITE = JDBC + "sqlite:";
    private static final Pattern SQLITE_START = Pattern.compile("SQLite format 3\0");

    public DatabaseAddress {
        url = TypedAddress.parse(url).url();
    }

    public static DatabaseAddress ofSqlite(String file) {
        return new DatabaseAddress(SQLITE + file);
    }

    /** Whether the text is meant as an address: JDBC's, or the one that PostgreSQL's own tools take. */
    public static boolean looksLikeOne(String text) {
        return Stream.of(JDBC, "postgresql://", "postgres://")
                .anyMatch(start -> text.regionMatches(true, 0, start, 0, start.length()));
    }

    public static boolean isSqlite(Path file) {
        return Files.isRegularFile(file) && Origin.of(file).startsLike(SQLITE_START);
    }

    public boolean isPostgresql() {
        return url.startsWith(JDBC + "postgresql:");
    }

    /** Empty for a server. The driver would also take options and web addresses here, which Likeness never hands it. */
    public Optional<Path> sqliteFile() {
        if (!url.regionMatches(true, 0, SQLITE, 0, SQLITE.length())) {
            return Optional.empty();
        }
        String file = url.substring(SQLITE.length());
        if (file.isEmpty()
                || file.startsWith(":")
                || file.startsWith("file:")
                || file.contains("\0")
                || file.matches(".*\\?\\w+=.*")) {
            throw new InputException("The address of an SQLite database is " + SQLITE
                    + " and the path of its file, with no options, not " + Wording.quote(url) + ".");
        }
        return Optional.of(Path.of(file));
    }

    @Override
    public String toString() {
        return url.replaceAll("\\p{Cc}", " ");
    }
}
