package likeness.cli;

import java.io.Console;
import java.util.HashMap;
import java.util.Map;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Origin;
import likeness.format.sql.Login;

/**
 * The passwords of a command's databases: typed inside an address, or in the environment, or else asked for. They are
 * taken out of the arguments before those are parsed, so that no message about an argument can show one.
 */
final class Logins {
    private final Map<DatabaseAddress, Login> typed = new HashMap<>();
    private final Map<DatabaseAddress, Login> settled = new HashMap<>();

    /** The argument with no password in it. An address may follow a sign of equality, as in {@code --out=jdbc:...}. */
    String withoutPassword(String argument) {
        int start = DatabaseAddress.looksLikeOne(argument.strip()) ? 0 : argument.indexOf('=') + 1;
        String address = argument.substring(start).strip();
        if (!DatabaseAddress.looksLikeOne(address)) {
            return argument;
        }
        Login login = Login.to(address.split("#(table|query)=", 2)[0]);
        if (login.hasSecrets()) {
            typed.put(login.address(), login);
        }
        return argument.substring(0, start) + Origin.parse(address).reference();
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
