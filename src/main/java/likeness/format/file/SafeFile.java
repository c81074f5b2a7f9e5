package likeness.format.file;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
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
import java.util.Collection;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import likeness.work.InputException;

/** Writes a file whole or not at all: the content goes to a draft in a hidden folder beside it, and the draft then takes its name. */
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
            OptionalInt descriptor = Targets.descriptor(file);
            if (descriptor.isPresent() || (Files.exists(file) && !Files.isRegularFile(file))) {
                append(file, descriptor.orElse(-1), content);
            } else {
                replace(Targets.real(file), content);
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
                if (Files.isDirectory(input) && Targets.real(output).startsWith(input.toRealPath())) {
                    throw new InputException("Cannot write " + output + ": it would become a part of the table " + input
                            + ". Choose a place outside that folder.");
                }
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
                : Targets.real(a).equals(Targets.real(b));
    }

    private static void checkTarget(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder. Give the name of a file");
        }
        if (Targets.descriptor(file).isPresent()) {
            return;
        }
        if (DatabaseAddress.isSqlite(file)) {
            throw new IOException(
                    "it is an SQLite database, whose tables would all be lost. Choose another name, or write a table in it");
        }
        Path existing = Targets.real(file);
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

    /** A pipe, a device or a stream that the shell opened cannot be replaced, only written to. */
    private static void append(Path file, int descriptor, Content content) throws IOException {
        if (descriptor == 1 || descriptor == 2) {
            // Opened anew, a redirected file would get a second position, and later messages would overwrite the table.
            writeAndFlush(new FileOutputStream(descriptor == 1 ? FileDescriptor.out : FileDescriptor.err), content);
        } else {
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                writeAndFlush(out, content);
            }
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Path hidden = createHiddenFolder(folder);
        Path draft = hidden.resolve("draft.part");
        Runnable remove =
                () -> Stream.of(draft, hidden).forEach(path -> path.toFile().delete());
        // Ctrl-C skips the finally block. File.deleteOnExit would do too, but it never forgets a name.
        Thread cleanUp = new Thread(remove);
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(cleanUp));
        try {
            if (Files.exists(target)) {
                Access.copy(target, draft);
            }
            try (FileChannel channel = FileChannel.open(
                    draft, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE)) {
                writeAndFlush(Channels.newOutputStream(channel), content);
                channel.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(cleanUp));
            remove.run();
        }
    }

    /**
     * Only its owner can enter it, so nobody opens the draft before its access is settled. The name need not be secret,
     * since one that is taken is never used, and that spares the secure generator that {@code createTempDirectory} starts.
     */
    private static Path createHiddenFolder(Path parent) throws IOException {
        while (true) {
            Path folder = parent.resolve(".likeness-"
                    + Long.toUnsignedString(ThreadLocalRandom.current().nextLong()));
            try {
                return Access.createPrivateFolder(folder);
            } catch (FileAlreadyExistsException taken) {
                // The next name will do.
            }
        }
    }

    /** Leaves the stream open, whatever the content does. */
    private static void writeAndFlush(OutputStream stream, Content content) throws IOException {
        OutputStream out = new BufferedOutputStream(stream, BUFFER_BYTES) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        content.writeTo(out);
        out.flush();
    }

    private static void unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException exiting) {
            // Hooks are fixed once the program has begun to exit, and a write may still finish then.
        }
    }
}
