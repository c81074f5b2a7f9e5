package likeness.format.sql;

import java.sql.SQLException;
import java.util.regex.Pattern;

/**
 * Lets only a single query through. The read-only transaction is what stops a query from writing, but a second
 * statement could end that transaction.
 */
final class Queries {
    private static final Pattern START =
            Pattern.compile("(?is)(?:[\\s(]|--[^\\n\\r]*+|/\\*(?:(?!/\\*).)*?\\*/)*+(SELECT|WITH|VALUES|TABLE)\\b");

    private static final Pattern QUOTED = Pattern.compile("'[^']*+'|\"[^\"]*+\"");

    /** What changes, in some dialect, where a quoted text ends. */
    private static final Pattern OTHER_QUOTING = Pattern.compile("[\\\\$`\\[{#]|--|/\\*|//|(?i:q')");

    private Queries() {}

    static String single(String query) throws SQLException {
        String statement = query.strip();
        while (statement.endsWith(";")) {
            statement = statement.substring(0, statement.length() - 1).strip();
        }
        if (!START.matcher(statement).lookingAt()) {
            throw new SQLException(SqlFailures.ONLY_READS);
        }
        boolean hasPlainQuotes = !OTHER_QUOTING.matcher(statement).find();
        if ((hasPlainQuotes ? QUOTED.matcher(statement).replaceAll("") : statement).contains(";")) {
            throw new SQLException(SqlFailures.ONLY_READS + ". Take the semicolon out of it");
        }
        return statement;
    }
}
