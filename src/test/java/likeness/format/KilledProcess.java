package likeness.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a main class in a process of its own, and kills it with no chance to clean up. */
public final class KilledProcess {
    private static final String SIGNAL = "writing";

    private KilledProcess() {}

    /** Returns once the process has reached {@link #awaitKill} and is dead. */
    public static void run(Class<?> main, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            assertThat(process.inputReader().lines().filter(SIGNAL::equals).findFirst())
                    .isPresent();
        } finally {
            process.toHandle().destroyForcibly();
            process.waitFor();
        }
    }

    /** For the process to call in the middle of its work. */
    public static void awaitKill() {
        System.out.println(SIGNAL);
        try {
            System.in.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
