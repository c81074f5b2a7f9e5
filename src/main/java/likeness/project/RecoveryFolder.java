package likeness.project;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import likeness.format.file.Failures;

/** Holds a copy of each window's unsaved work. A copy that outlives its process is what a crash left behind. */
public final class RecoveryFolder {
    private static final Pattern COPY = Pattern.compile("\\d{1,18}-.*" + Pattern.quote(ProjectFile.EXTENSION));

    private final Path folder;
    private final Path own;
    private boolean closed;

    public RecoveryFolder(Path folder) {
        this.folder = folder;
        this.own = folder.resolve(ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".likeness");
    }

    /** The newest copy that no running window owns. */
    public Optional<Path> orphan() {
        File[] copies = Objects.requireNonNullElse(
                folder.toFile().listFiles((parent, name) -> COPY.matcher(name).matches()), new File[0]);
        return Arrays.stream(copies)
                .filter(copy -> !copy.toPath().equals(own) && !isOwned(copy))
                .max(Comparator.comparingLong(File::lastModified))
                .map(File::toPath);
    }

    public synchronized void keep(Project project) {
        if (!closed) {
            ProjectFile.write(own, project);
        }
    }

    /** Takes over a copy that a crash left behind. */
    public synchronized void takeOver(Path orphan) {
        try {
            Files.move(orphan, own, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failures.reading(orphan.toString(), e);
        }
    }

    public synchronized void clear() {
        discard(own);
    }

    /** Removes this window's copy for good, even if one is about to be written. */
    public synchronized void close() {
        closed = true;
        clear();
    }

    public static void discard(Path copy) {
        try {
            if (Files.exists(copy)) {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A process that started after the copy was written is not its owner: it has only been given the same id. */
    private static boolean isOwned(File copy) {
        long pid = Long.parseLong(copy.getName().substring(0, copy.getName().indexOf('-')));
        return pid != ProcessHandle.current().pid()
                && ProcessHandle.of(pid)
                        .flatMap(process -> process.info().startInstant())
                        .filter(start -> start.isBefore(Instant.ofEpochMilli(copy.lastModified())))
                        .isPresent();
    }
}
