package likeness.format.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where writing to a path really goes. */
final class Targets {
    private static final int MOST_LINKS = 40;
    private static final Pattern DESCRIPTOR = Pattern.compile("/(?:dev|proc/\\d+)/fd/(\\d{1,9})");

    private Targets() {}

    /** The path with every link followed, also where the file or its folder does not exist yet. */
    static Path real(Path file) throws IOException {
        Path path = inRealFolder(file.toAbsolutePath());
        for (int links = 0;
                Files.isSymbolicLink(path)
                        && !DESCRIPTOR.matcher(path.toString()).matches();
                links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links lead in a circle");
            }
            path = inRealFolder(path.resolveSibling(Files.readSymbolicLink(path)));
        }
        return path;
    }

    /** The number of the open stream that a path such as /dev/stdout stands for. */
    static OptionalInt descriptor(Path file) throws IOException {
        Matcher number = DESCRIPTOR.matcher(real(file).toString());
        return number.matches() ? OptionalInt.of(Integer.parseInt(number.group(1))) : OptionalInt.empty();
    }

    private static Path inRealFolder(Path path) throws IOException {
        Path existing = path.getParent();
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        return existing == null
                ? path
                : existing.toRealPath()
                        .resolve(path.subpath(existing.getNameCount(), path.getNameCount()))
                        .normalize();
    }
}
