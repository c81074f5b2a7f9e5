package likeness.format.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import likeness.text.Wording;
import likeness.work.Work;

/** One transaction on a connection of its own. Closing undoes whatever was not committed. */
final class Session implements AutoCloseable {
    private static final int MILLIS_BETWEEN_LOOKS = 100;

    private final Connection connection;
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "likeness-database"));

    Session(Connection connection) throws SQLException {
        this.connection = connection;
        try {
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    Connection connection() {
        return connection;
    }

    /** A statement that is cancelled with the job, since a query may keep the server busy before its first row. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing the session ends the watch.
    Statement statement(Work work) throws SQLException {
        Statement statement = connection.createStatement();
        watcher.scheduleWithFixedDelay(
                () -> {
                    try {
                        if (work.isCancelled()) {
                            statement.cancel();
                        }
                    } catch (SQLException over) {
                        // The statement has ended by itself.
                    }
                },
                MILLIS_BETWEEN_LOOKS,
                MILLIS_BETWEEN_LOOKS,
                TimeUnit.MILLISECONDS);
        return statement;
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The name as an identifier, so that nothing in it is taken for SQL. */
    String quoted(String name) throws SQLException {
        String quote = connection.getMetaData().getIdentifierQuoteString().strip();
        if (name.contains("\0") || (quote.isEmpty() && !name.matches("\\w+"))) {
            throw new SQLException("the database cannot hold the name " + Wording.quote(name));
        }
        return quote + (quote.isEmpty() ? name : name.replace(quote, quote + quote)) + quote;
    }

    @Override
    public void close() {
        watcher.shutdownNow();
        try (connection) {
            connection.rollback();
        } catch (SQLException lost) {
            // A server undoes the work of a lost connection itself, and what was committed stays.
        }
    }
}
