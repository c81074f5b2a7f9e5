package likeness.cli;

import java.io.Console;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.TypedAddress;
import likeness.format.sql.Login;

/**
 * The passwords of a command's databases: typed inside an address, or in the environment, or else asked for. They are
 * taken out of the arguments before those are parsed, so that no message about an argument can show one.
 */
final class Logins {
    /** What comes before an address, the address, and any table after it. Other tools' addresses hold passwords too. */
    private static final Pattern ADDRESS =
            Pattern.compile("(?is)([^=:]*=|)\\s*((?:jdbc:|[a-z][\\w+]+://).*?)(#(?:table|query)=.*|)");

    private final Map<DatabaseAddress, Login> typed = new HashMap<>();
    private final Map<DatabaseAddress, Login> settled = new HashMap<>();

    /** The argument with no password in it. An address may follow a sign of equality, as in {@code --out=jdbc:...}. */
    String withoutPassword(String argument) {
        Matcher found = ADDRESS.matcher(argument);
        if (!argument.contains(":") || !found.matches()) {
            return argument;
        }
        TypedAddress address = TypedAddress.parse(found.group(2));
        if (!address.secrets().isEmpty() && DatabaseAddress.looksLikeOne(address.url())) {
            typed.put(new DatabaseAddress(address.url()), Login.to(found.group(2)));
        }
        return found.group(1) + address.url() + found.group(3);
    }

    Login to(DatabaseAddress address) {
        return settled.computeIfAbsent(address, this::settle);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    private Login settle(DatabaseAddress address) {
        Login login = typed.getOrDefault(address, Login.to(address)).orPasswordIn(System.getenv());
        Console console = System.console();
        if (console == null || !login.lacksPassword()) {
            return login;
        }
        char[] password = console.readPassword("Password for %s: ", address);
        return password == null ? login : login.withPassword(new String(password));
    }
}
