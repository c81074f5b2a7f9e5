package likeness.format.sql;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.PercentEscapes;
import likeness.format.file.TypedAddress;
import likeness.work.InputException;

/**
 * The user's leave to connect to a database, with the password for it. Only this class holds a password, and it hands
 * it to the driver apart from the address, which drivers log. A project never holds a login.
 */
public final class Login {
    public static final String PASSWORD_VARIABLE = "LIKENESS_DB_PASSWORD";

    private static final String SECONDS_TO_CONNECT = "20";

    /** A user before the host, which drivers only take with a password beside it, if at all. */
    private static final Pattern USER = Pattern.compile("^(jdbc:oracle:\\w+:)([^/@]+)(?=@)|^([^/]*//)([^/?;]*)@");

    private final DatabaseAddress address;
    private final Map<String, String> secrets;

    private Login(DatabaseAddress address, Map<String, String> secrets) {
        this.address = address;
        this.secrets = Map.copyOf(secrets);
    }

    /** With any password that was typed inside the address. */
    public static Login to(String typedAddress) {
        TypedAddress typed = TypedAddress.parse(typedAddress);
        if (!DatabaseAddress.looksLikeOne(typed.url())) {
            throw new InputException(
                    "A database's address starts with jdbc:, as in jdbc:postgresql://host/database?user=name or jdbc:sqlite:people.db.");
        }
        return new Login(new DatabaseAddress(typed.url()), typed.secrets());
    }

    public static Login to(DatabaseAddress address) {
        return new Login(address, Map.of());
    }

    public DatabaseAddress address() {
        return address;
    }

    public Login withPassword(String password) {
        Map<String, String> all = new HashMap<>(secrets);
        all.put(TypedAddress.PASSWORD, password);
        return password.isEmpty() ? this : new Login(address, all);
    }

    /** The same from any working folder. */
    public Login absolute() {
        return address.sqliteFile()
                .map(file -> to(DatabaseAddress.ofSqlite(
                        file.toAbsolutePath().normalize().toString())))
                .orElse(this);
    }

    /** With the password of {@value #PASSWORD_VARIABLE}, unless it has one. */
    public Login orPasswordIn(Map<String, String> environment) {
        return hasPassword() ? this : withPassword(environment.getOrDefault(PASSWORD_VARIABLE, ""));
    }

    /** Whether the database wants a password and this has none. It finds out by connecting. */
    public boolean lacksPassword() {
        if (hasPassword() || address.sqliteFile().isPresent()) {
            return false;
        }
        try {
            toServer().close();
            return false;
        } catch (SQLException e) {
            return SqlFailures.isRefusedLogin(e);
        }
    }

    /** In a transaction that cannot write, and which the caller never commits. */
    Session toRead() throws SQLException {
        Optional<Path> file = address.sqliteFile();
        if (file.isPresent()) {
            return new Session(Sqlite.toRead(file.get()));
        }
        Connection connection = toServer();
        try {
            connection.setReadOnly(true);
            Session session = new Session(connection);
            if (address.isPostgresql()) {
                // An option in the address can make the driver ignore setReadOnly.
                session.execute("SET TRANSACTION READ ONLY");
            }
            return session;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    Session toWrite() throws SQLException {
        Optional<Path> file = address.sqliteFile();
        return new Session(file.isPresent() ? Sqlite.toWrite(file.get()) : toServer());
    }

    boolean hasPassword() {
        return secrets.containsKey(TypedAddress.PASSWORD);
    }

    /** A driver's words, less any password that it repeats. */
    String withoutSecrets(String message) {
        String hidden = message;
        for (String secret : secrets.values()) {
            hidden = secret.isEmpty() ? hidden : hidden.replace(secret, "***");
        }
        return hidden;
    }

    private Connection toServer() throws SQLException {
        Properties properties = new Properties();
        properties.putAll(secrets);
        String url = address.url();
        Matcher user = USER.matcher(url);
        if (user.find()) {
            int start = user.group(1) != null ? 1 : 3;
            properties.put("user", PercentEscapes.decode(user.group(start + 1)));
            url = user.group(start) + url.substring(user.end());
        }
        if (address.isPostgresql()) {
            properties.putAll(Map.of(
                    "ApplicationName", "Likeness",
                    "loginTimeout", SECONDS_TO_CONNECT,
                    "tcpKeepAlive", "true",
                    "reWriteBatchedInserts", "true",
                    "logServerErrorDetail", "false"));
        }
        return DriverManager.getConnection(url, properties);
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
