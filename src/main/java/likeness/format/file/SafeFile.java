package likeness.format.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import likeness.work.InputException;

/** Writes a file whole or not at all: the content goes to a hidden file beside it, which then takes its name. */
public final class SafeFile {
    /** Writes the content. It may close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int BUFFER_BYTES = 1 << 16;

    private SafeFile() {}

    /** Makes missing folders. A failure is an {@link InputException}, and leaves an older file as it was. */
    public static void write(Path file, Content content) {
        try {
            checkTarget(file);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device cannot be replaced, only written to.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES)) {
                    content.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw Failures.writing(file, e);
        } catch (UncheckedIOException e) {
            throw Failures.writing(file, Objects.requireNonNull(e.getCause()));
        }
    }

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Refuses, before any long work, an output that cannot be written or that would replace one of the inputs. */
    public static void checkOutput(Path output, Collection<Path> inputs) {
        try {
            for (Path input : inputs) {
                if (isSame(output, input)) {
                    throw new InputException(
                            "Cannot write " + output + ": this job already uses that file. Choose another name.");
                }
            }
            checkTarget(output);
        } catch (IOException e) {
            throw Failures.writing(output, e);
        }
    }

    private static boolean isSame(Path a, Path b) throws IOException {
        return (Files.exists(a) && Files.exists(b))
                ? Files.isSameFile(a, b)
                : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
    }

    private static void checkTarget(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder. Give the name of a file");
        }
        Path existing = file.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.exists(file) && !Files.isDirectory(existing)) {
            throw new FileAlreadyExistsException(existing.toString());
        }
        // A file is replaced by a new one beside it, so its folder has to be writable too.
        Path folder = Files.isRegularFile(existing) ? existing.toRealPath().getParent() : existing;
        if (!Files.isWritable(existing) || !Files.isWritable(Objects.requireNonNull(folder))) {
            throw new AccessDeniedException(file.toString());
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(
                ".likeness-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        // Ctrl-C skips the finally block. File.deleteOnExit would do too, but it never forgets a name.
        Thread cleanUp = new Thread(() -> draft.toFile().delete());
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(cleanUp));
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(target, draft);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES) {
                    @Override
                    public void close() throws IOException {
                        flush();
                    }
                };
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(cleanUp));
            Files.deleteIfExists(draft);
        }
    }

    private static void unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException exiting) {
            // Hooks are fixed once the program has begun to exit, and a write may still finish then.
        }
    }

    /** A private file stays private when it is replaced. */
    private static void keepPermissions(Path target, Path draft) throws IOException {
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
    }
}
