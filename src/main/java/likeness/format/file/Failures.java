package likeness.format.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import likeness.text.Wording;
import likeness.work.InputException;

/** Plain words for what goes wrong outside the program: memory, disks and permissions. */
public final class Failures {
    private Failures() {}

    /** The message for a failure that the user can mend, or nothing for a fault of the program. */
    public static Optional<String> explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InputException) {
                return Optional.ofNullable(cause.getMessage());
            }
            if (cause instanceof OutOfMemoryError) {
                return Optional.of(outOfMemory(Runtime.getRuntime().maxMemory()));
            }
            if (cause instanceof InvalidPathException path) {
                return Optional.of(
                        path.getReason().contains("unmappable")
                                ? beyondLocale(path.getInput())
                                : Wording.quote(path.getInput()) + " cannot be the name of a file on this system.");
            }
            if (cause instanceof IOException io) {
                return Optional.of("A file could not be used: " + reason(io) + ".");
            }
        }
        return Optional.empty();
    }

    /** Of a name that Java cannot pass to or from the system, which happens under {@code LANG=C}. */
    public static String beyondLocale(String name) {
        return Wording.quote(name.replace('\ufffd', '?')) + " has letters that the system's locale does not have. "
                + "Start Likeness in one with UTF-8, as in: LC_ALL=C.UTF-8 java -jar likeness.jar.";
    }

    public static InputException reading(String file, IOException cause) {
        return new InputException("Cannot read " + file + ": " + reason(cause) + ".", cause);
    }

    public static InputException writing(Path file, IOException cause) {
        String reason = cause instanceof AccessDeniedException
                ? "the file or its folder is read-only, or another program has it open. Choose another place"
                : reason(cause);
        return new InputException("Cannot write " + file + ": " + reason + ". Nothing was written to it.", cause);
    }

    private static String outOfMemory(long limit) {
        return "Likeness ran out of memory at its limit of " + Wording.number(limit >> 20)
                + " MB. Start it with more, as in: java -Xmx" + Math.max(2, 2 * ((limit >> 30) + 1))
                + "g -jar likeness.jar. Or ignore columns that are not needed.";
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (cause instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is a file, not a folder";
        }
        String reason = Objects.requireNonNullElse(
                cause instanceof FileSystemException system ? system.getReason() : cause.getMessage(),
                "the system gave no reason");
        if (reason.contains("No space left") || reason.contains("not enough space") || reason.contains("quota")) {
            return "the disk is full. Free some space, or choose another place";
        }
        return reason.contains("Read-only") ? "the disk is read-only. Choose another place" : reason;
    }
}
