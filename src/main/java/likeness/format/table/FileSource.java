package likeness.format.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import likeness.format.file.Failures;
import likeness.format.file.Origin;
import likeness.work.Work;

/** A table in a file of any of the {@link FileFormats}. The content decides the format, not the name. */
public record FileSource(@JsonValue Origin origin) implements Source {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public FileSource {}

    public static FileSource of(Path path) {
        return new FileSource(Origin.of(path));
    }

    @Override
    public String name() {
        return origin.name();
    }

    @Override
    public ReadTable read(Layout layout, Work work) {
        try (OpenFile file = new OpenFile(origin, layout, work)) {
            return file.withEncodingNamed(FileFormats.readerOf(file).read(file));
        } catch (IOException e) {
            throw Failures.reading(origin.reference(), e);
        } catch (UncheckedIOException e) {
            throw Failures.reading(origin.reference(), Objects.requireNonNull(e.getCause()));
        }
    }

    @Override
    public Optional<Origin> file() {
        return Optional.of(origin);
    }
}
