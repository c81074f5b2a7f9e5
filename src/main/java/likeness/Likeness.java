package likeness;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import likeness.cli.Cli;

/** The entry point. It does not extend JavaFX's {@code Application}, so commands start without loading JavaFX. */
public final class Likeness {
    private Likeness() {}

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    public static void main(String[] args) {
        // No option takes these types, and loading them would slow every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Console console = System.console();
        Charset charset = console == null ? StandardCharsets.UTF_8 : console.charset();
        // Written in one piece, results are in a pipe before a reader such as head can close it.
        PrintWriter out = new PrintWriter(System.out, console != null, charset);
        System.exit(Cli.run(out, new PrintWriter(System.err, true, charset), args));
    }
}
