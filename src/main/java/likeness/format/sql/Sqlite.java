package likeness.format.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import likeness.format.file.Failures;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Opens SQLite's files. */
final class Sqlite {
    private static final int MILLIS_TO_WAIT_FOR_LOCK = 10_000;

    private Sqlite() {}

    static Connection toRead(Path file) throws SQLException {
        if (!Files.isRegularFile(file)) {
            throw Failures.reading(file.toString(), new NoSuchFileException(file.toString()));
        }
        try {
            return open(file, true);
        } catch (SQLiteException e) {
            if (e.getResultCode() != SQLiteErrorCode.SQLITE_READONLY_ROLLBACK) {
                throw e;
            }
            // A writer was killed. SQLite undoes its unfinished work, but only for a connection that may write.
            open(file, false).close();
            return open(file, true);
        }
    }

    static Connection toWrite(Path file) throws SQLException {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new SQLException("its folder cannot be made", e);
        }
        return open(file, false);
    }

    /** Reads the schema too, which is when a file that is no database shows it. */
    private static Connection open(Path file, boolean readOnly) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.setBusyTimeout(MILLIS_TO_WAIT_FOR_LOCK);
        config.setGetGeneratedKeys(false);
        if (!readOnly) {
            // SQLite does not wait for a lock that a transaction asks for after it has read.
            config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        }
        Connection connection =
                config.createConnection("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        try (Statement statement = connection.createStatement()) {
            statement.execute("SELECT count(*) FROM sqlite_schema");
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
