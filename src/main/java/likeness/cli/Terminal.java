package likeness.cli;

import java.io.PrintWriter;
import java.util.List;
import likeness.engine.Engine;
import likeness.store.Dataset;
import likeness.text.Wording;
import likeness.work.Plugins;
import likeness.work.Work;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: threads, results on standard output, and warnings and progress on standard error. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Terminal {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads to use (default: all cores). The result is the same.")
    int threads = Runtime.getRuntime().availableProcessors();

    Logins logins;

    private final ProgressLine progress =
            new ProgressLine(() -> command.commandLine().getErr());

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    Work work() {
        Work work = System.console() == null ? Work.onThreads(threads) : new Work(threads, progress);
        return work.with(command.mixins().values().stream()
                .map(CommandSpec::userObject)
                .filter(SettingsOptions.class::isInstance)
                .map(settings -> ((SettingsOptions) settings).plugins())
                .findAny()
                .orElse(Plugins.NONE));
    }

    /** An engine whose warnings are printed. */
    Engine engine() {
        return new Engine(work(), warning -> warn(List.of(warning)));
    }

    /** Standard output. Ask for it anew after long work, which clears the line of progress. */
    PrintWriter out() {
        clearProgress();
        return command.commandLine().getOut();
    }

    /** Prints a line, with numbers spelled the same in every locale. */
    @SuppressWarnings("AnnotateFormatMethod")
    void print(String format, Object... values) {
        out().println(Wording.format(format, values));
    }

    /** Says which columns are read under another field than their name, if any are. */
    void printAliases(Dataset dataset) {
        List<String> aliases = dataset.aliases().entrySet().stream()
                .map(alias -> Wording.quote(alias.getKey()) + " as " + Wording.quote(alias.getValue()))
                .toList();
        if (!aliases.isEmpty()) {
            print("Read %s. To change that, use --label COLUMN=LABEL.", String.join(", ", aliases));
        }
    }

    void warn(List<String> warnings) {
        clearProgress();
        warnings.forEach(warning -> command.commandLine().getErr().println("Warning: " + warning));
    }

    void clearProgress() {
        progress.clear();
    }
}
