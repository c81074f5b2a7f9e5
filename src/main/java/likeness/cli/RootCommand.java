package likeness.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import likeness.learn.Provenance;
import likeness.text.Wording;
import likeness.ui.WorkbenchApp;
import likeness.work.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

@Command(
        name = "likeness",
        description = "Learns which profiles describe the same person. With no command, opens the workbench.",
        versionProvider = RootCommand.Version.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RootCommand implements Callable<Integer> {
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Likeness " + Provenance.currentVersion()};
        }
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A project, or files of profiles, to open.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    @Override
    public Integer call() {
        for (Path file : files) {
            if (!Files.exists(file)) {
                throw new InputException("There is no file or command " + Wording.quote(file.toString())
                        + ". The commands are " + String.join(", ", Cli.commandNames()) + ".");
            }
        }
        WindowSupport.require();
        try {
            WorkbenchApp.open(files);
            return 0;
        } catch (UnsupportedOperationException e) {
            // This is how JavaFX says that there is no display, or no GTK.
            spec.commandLine()
                    .getErr()
                    .println("The window cannot open (" + e.getMessage()
                            + "). It needs a display and, on Linux, GTK 3. Running the demo instead.");
            return Cli.run(spec.commandLine().getOut(), spec.commandLine().getErr(), "demo");
        }
    }
}
