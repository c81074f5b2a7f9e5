package likeness.cli;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.Set;
import javax.swing.JOptionPane;
import likeness.work.InputException;

/** Whether the jar's JavaFX was compiled for this processor. If not, JavaFX itself would print only stack traces. */
final class WindowSupport {
    private static final String X64 = "x64";
    private static final String ARM = "ARM";
    private static final int HEADER_BYTES = 20;

    private WindowSupport() {}

    /** Throws an {@link InputException} with the cure if the window cannot open on this processor. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    static void require() {
        // A JDK that brings its own JavaFX uses that one.
        if (ModuleLayer.boot().findModule("javafx.graphics").isPresent()) {
            return;
        }
        Optional<String> refusal = refusal(System.getProperty("os.name"), System.getProperty("os.arch"));
        if (refusal.isPresent()) {
            // After a double click, there is no terminal to read it in.
            if (System.console() == null && !GraphicsEnvironment.isHeadless()) {
                JOptionPane.showMessageDialog(
                        null, refusal.get().replace(". ", ".\n"), "Likeness", JOptionPane.ERROR_MESSAGE);
            }
            throw new InputException(refusal.get());
        }
    }

    /** Takes Java's names for the system and the processor. */
    static Optional<String> refusal(String system, String architecture) {
        String processor =
                switch (architecture) {
                    case "amd64", "x86_64" -> X64;
                    case "aarch64" -> ARM;
                    default -> architecture;
                };
        Optional<String> builtFor = builtFor(system);
        if (builtFor.equals(Optional.of(processor))) {
            return Optional.empty();
        }
        boolean mayBeBuilt =
                Set.of(X64, ARM).contains(processor) && (system.startsWith("Linux") || system.startsWith("Mac"));
        String cure = mayBeBuilt
                ? "Build Likeness on this machine, with: mvn -q package -DskipTests."
                : "Run it with a Java that includes JavaFX 21"
                        + builtFor.map(other -> ", or with a Java for " + other).orElse("") + ".";
        return Optional.of("The window cannot open: this jar has no JavaFX for " + system + " on " + processor
                + " processors. " + cure + " The commands work as they are; see --help.");
    }

    /** The processor that the header of JavaFX's window library names, in the system's format of executables. */
    private static Optional<String> builtFor(String system) {
        if (system.startsWith("Linux")) {
            return header("/libglass.so").map(elf -> elf.getShort(18) == 183 ? ARM : X64);
        }
        if (system.startsWith("Mac")) {
            return header("/libglass.dylib").map(machO -> machO.getInt(4) == 0x0100000C ? ARM : X64);
        }
        return system.startsWith("Windows") ? Optional.of(X64) : Optional.empty();
    }

    private static Optional<ByteBuffer> header(String library) {
        try (InputStream in = WindowSupport.class.getResourceAsStream(library)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
