package likeness.format.sql;

import java.io.File;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Objects;
import likeness.work.InputException;

/** Plain words for what a driver reports. The driver's exception is not kept as the cause, as it may hold a password. */
final class SqlFailures {
    static final String ONLY_READS =
            "Likeness only reads its sources, so the query must be one SELECT that changes nothing";

    private static final int LONGEST_REASON = 300;

    private SqlFailures() {}

    /** @param action such as "read the table ..." */
    static InputException cannot(String action, Login login, SQLException failure) {
        return new InputException("Cannot " + action + ": " + reason(login, failure) + ".");
    }

    /** The first two characters of a state are its class in the SQL standard. */
    static boolean isRefusedLogin(SQLException failure) {
        return state(failure).startsWith("28")
                || (state(failure).equals("08004")
                        && String.valueOf(failure.getMessage()).contains("password"));
    }

    private static String reason(Login login, SQLException reported) {
        // A batch's own message repeats the users' values.
        SQLException failure = reported instanceof BatchUpdateException && reported.getNextException() != null
                ? reported.getNextException()
                : reported;
        String state = state(failure);
        String words = words(login, failure);
        if (isRefusedLogin(failure)) {
            return state.equals("28000") && login.address().isPostgresql()
                    ? "the server refused the user (" + words + ")"
                    : login.hasPassword()
                            ? "the password or the user's name is wrong"
                            : "the server wants a password. Give one, or set " + Login.PASSWORD_VARIABLE;
        }
        if (words.startsWith("No suitable driver")) {
            return "no driver takes this address. Those for SQLite and PostgreSQL are included; for another, start"
                    + " Likeness as: java -cp likeness.jar" + File.pathSeparator + "DRIVER.jar likeness.Likeness";
        }
        if (state.equals("08001") || state.equals("08004")) {
            return "the server cannot be reached. Check the address, and that the server runs (" + words + ")";
        }
        if (state.startsWith("08") || state.matches("57P0[12]")) {
            return "the connection was lost. Try again";
        }
        if (state.equals("25006") || words.contains("SQLITE_READONLY")) {
            return "the database may only be read. " + ONLY_READS;
        }
        if (words.contains("SQLITE_CORRUPT") || words.contains("SQLITE_NOTADB")) {
            return "the file is damaged, or is no SQLite database";
        }
        return words.contains("SQLITE_BUSY")
                ? "another program has the database locked. Try again when it is done"
                : words;
    }

    private static String words(Login login, SQLException failure) {
        String words = login.withoutSecrets(
                        Objects.requireNonNullElse(failure.getMessage(), "the driver gave no reason"))
                .replaceFirst("^(ERROR|FATAL): ", "")
                .replaceFirst("(?s)^\\[SQLITE_ERROR][^(]*\\((.*)\\)$", "$1")
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip()
                .replaceFirst("\\.$", "");
        return words.length() > LONGEST_REASON ? words.substring(0, LONGEST_REASON) + "..." : words;
    }

    private static String state(SQLException failure) {
        return Objects.requireNonNullElse(failure.getSQLState(), "");
    }
}
