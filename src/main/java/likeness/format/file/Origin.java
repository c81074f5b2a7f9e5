package likeness.format.file;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where a table or a file is: on disk, among the built-in samples, or in a database.
 *
 * @param reference a path, or {@code sample:} and a path within the samples, or that of a {@link DatabaseTable}
 */
public record Origin(@JsonValue String reference) {
    private static final String BUILT_IN = "sample:";
    private static final int HEAD_BYTES = 500;

    public Origin {
        // Parsing takes out any password, such as one that was written into a project by hand.
        reference = DatabaseAddress.looksLikeOne(reference)
                ? DatabaseTable.parse(reference).reference()
                : reference;
    }

    public static Origin of(Path path) {
        boolean isAmbiguous = path.toString().startsWith(BUILT_IN) || DatabaseAddress.looksLikeOne(path.toString());
        return new Origin(isAmbiguous ? path.toAbsolutePath().toString() : path.toString());
    }

    public static Origin builtIn(String path) {
        return new Origin(BUILT_IN + path);
    }

    @JsonCreator
    public static Origin parse(String reference) {
        return new Origin(reference);
    }

    public Optional<DatabaseTable> database() {
        return DatabaseAddress.looksLikeOne(reference) ? Optional.of(DatabaseTable.parse(reference)) : Optional.empty();
    }

    /** Empty for a built-in sample, and for a table in a database. */
    public Optional<Path> path() {
        return reference.startsWith(BUILT_IN) || DatabaseAddress.looksLikeOne(reference)
                ? Optional.empty()
                : Optional.of(Path.of(reference));
    }

    /** The file on disk that holds it: its own, or that of an SQLite database. */
    public Optional<Path> holder() {
        return database().isPresent() ? database().get().address().sqliteFile() : path();
    }

    /** The same with its {@link #holder} at another path. */
    public Origin movedTo(String path) {
        return database()
                .map(table -> table.at(DatabaseAddress.ofSqlite(path)).origin())
                .orElseGet(() -> parse(path));
    }

    /** The same from any working folder. */
    public Origin absolute() {
        return holder().map(path -> movedTo(path.toAbsolutePath().normalize().toString()))
                .orElse(this);
    }

    /** For messages: its path, or its table and database. */
    public String describe() {
        return database().map(DatabaseTable::describe).orElse(reference);
    }

    /** The file's name without its folder. */
    public String name() {
        if (database().isPresent()) {
            return database().get().name();
        }
        Path path = path().orElseGet(() -> Path.of(reference.substring(BUILT_IN.length())));
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    /** Whether it is a {@link PartFolder}, or some other folder that reading will refuse. */
    public boolean isFolder() {
        return path().filter(Files::isDirectory).isPresent();
    }

    public boolean isGzipped() throws IOException {
        try (InputStream in = bytes()) {
            return in instanceof Gzip;
        }
    }

    /** Of the {@link #stored} bytes. */
    public long size() {
        try (InputStream in = stored()) {
            if (isFolder()) {
                return PartFolder.size(path().orElseThrow());
            }
            return path().isPresent() ? Files.size(path().get()) : in.available();
        } catch (IOException e) {
            throw Failures.reading(reference, e);
        }
    }

    /** Whether the first few hundred bytes match. A file that cannot be read does not: opening it will say why. */
    public boolean startsLike(Pattern start) {
        try (InputStream in = bytes()) {
            return start.matcher(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8))
                    .lookingAt();
        } catch (IOException e) {
            return false;
        }
    }

    /** The content, unpacked if the file is gzipped. */
    public InputStream bytes() throws IOException {
        return Gzip.unpackIfPacked(this);
    }

    /** The bytes as they lie on the disk, for a checksum. */
    public InputStream stored() throws IOException {
        if (database().isPresent()) {
            throw new IOException("the project was not allowed to connect to this database");
        }
        if (path().isEmpty()) {
            InputStream sample =
                    Origin.class.getResourceAsStream("/likeness/sample-data/" + reference.substring(BUILT_IN.length()));
            if (sample == null) {
                throw new NoSuchFileException(reference);
            }
            return sample;
        }
        Path path = path().get();
        if (Files.isDirectory(path)) {
            return PartFolder.bytes(path);
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("it is a pipe or a device. Save it as a file first");
        }
        return Files.newInputStream(path);
    }

    @Override
    public String toString() {
        return reference;
    }
}
