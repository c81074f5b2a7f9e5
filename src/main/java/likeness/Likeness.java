package likeness;

import java.io.Console;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import likeness.cli.Cli;

/** The entry point. It does not extend JavaFX's {@code Application}, so commands start without loading JavaFX. */
public final class Likeness {
    private Likeness() {}

    public static void main(String[] args) {
        System.exit(Cli.run(writer(System.out), writer(System.err), args));
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    private static PrintWriter writer(PrintStream stream) {
        Console console = System.console();
        return new PrintWriter(stream, true, console == null ? StandardCharsets.UTF_8 : console.charset());
    }
}
