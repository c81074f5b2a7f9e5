package likeness.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Failures;
import likeness.format.file.Origin;
import likeness.work.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Runs one command line, and turns whatever goes wrong into one plain message and an exit code. */
public final class Cli {
    public static final int BAD_INPUT = 2;
    private static final int FAULT = 1;

    /** A command is called by its class's name without "Command". */
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            TrainCommand.class,
            EvaluateCommand.class,
            ScoreCommand.class,
            MatchCommand.class,
            RunCommand.class,
            LookupCommand.class,
            RulesCommand.class,
            SweepCommand.class,
            TuneCommand.class,
            ReviewCommand.class);

    private Cli() {}

    public static int run(PrintWriter out, PrintWriter err, String... typed) {
        Logins logins = new Logins();
        String[] args = Arrays.stream(typed).map(logins::withoutPassword).toArray(String[]::new);
        for (String arg : args) {
            // Java has put this in place of each byte that the locale's encoding lacks.
            if (arg.contains("\ufffd") && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))) {
                return failed(new InputException(Failures.beyondLocale(arg)), err);
            }
        }
        try {
            int code = commandLine(args, logins)
                    .setOut(out)
                    .setErr(err)
                    .setParameterExceptionHandler((fault, unused) -> badUsage(fault, err))
                    .setExecutionExceptionHandler((failure, line, parsed) -> failed(failure, err))
                    .execute(args);
            return code == 0 && out.checkError()
                    ? failed(
                            new InputException(
                                    "Cannot write the results to standard output: the disk is full, or nothing reads them."),
                            err)
                    : code;
        } catch (OutOfMemoryError e) {
            return failed(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Describing a command takes picocli some time, so only the one that is named is described. */
    private static CommandLine commandLine(String[] args, Logins logins) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0 && nameOf(command).equals(args[0]))
                .toList();
        CommandLine root = new CommandLine(new RootCommand());
        for (Class<?> command : named.isEmpty() && args.length > 0 ? COMMANDS : named) {
            CommandLine line = new CommandLine(command);
            for (CommandSpec mixin : line.getCommandSpec().mixins().values()) {
                if (mixin.userObject() instanceof SettingsOptions settings) {
                    settings.addTo(line.getCommandSpec());
                } else if (mixin.userObject() instanceof Terminal terminal) {
                    terminal.logins = logins;
                }
            }
            root.addSubcommand(nameOf(command), line);
        }
        return root.registerConverter(Origin.class, Cli::fileOrDatabase)
                .registerConverter(Path.class, Cli::file)
                .setExpandAtFiles(false)
                .setUsageHelpAutoWidth(false)
                .setUsageHelpWidth(110)
                .setUsageHelpLongOptionsMaxWidth(30);
    }

    private static Origin fileOrDatabase(String argument) {
        return DatabaseAddress.looksLikeOne(argument) ? Origin.parse(argument) : Origin.of(Path.of(argument));
    }

    private static Path file(String argument) {
        if (DatabaseAddress.looksLikeOne(argument)) {
            throw new TypeConversionException("it takes a file, not a database");
        }
        return Path.of(argument);
    }

    static List<String> commandNames() {
        return COMMANDS.stream().map(Cli::nameOf).toList();
    }

    private static String nameOf(Class<?> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }

    private static int badUsage(ParameterException fault, PrintWriter err) {
        String message = Failures.explain(fault).orElseGet(() -> String.valueOf(fault.getMessage()));
        err.println(message.replaceFirst("\\.?$", ".") + " See: "
                + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return BAD_INPUT;
    }

    private static int failed(Throwable failure, PrintWriter err) {
        Optional<String> message = Failures.explain(failure);
        if (message.isPresent()) {
            err.println(message.get());
            return BAD_INPUT;
        }
        err.println("Likeness met a fault of its own. Please report it with the lines below.");
        failure.printStackTrace(err);
        return FAULT;
    }
}
