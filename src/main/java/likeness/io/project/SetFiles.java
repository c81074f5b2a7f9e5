package likeness.io.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import likeness.io.Sample;
import likeness.io.data.DataFile;
import likeness.io.table.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Where one set of profiles comes from.
 *
 * @param truth null if there is none, or if it is a column of the profiles
 */
public record SetFiles(
        List<DataFile> files,
        @JsonSetter(nulls = Nulls.SET) @Nullable Origin truth) {
    public SetFiles {
        files = List.copyOf(files);
    }

    public static SetFiles of(Sample sample) {
        return new SetFiles(sample.files(), sample.truth());
    }

    /** Files that were opened together. Among several, the only one with "truth" in its name is the truth. */
    public static SetFiles of(List<Path> paths) {
        List<Path> all = paths.stream()
                .map(path -> path.toAbsolutePath().normalize())
                .distinct()
                .toList();
        List<Path> named = all.stream().filter(SetFiles::isNamedAsTruth).toList();
        Path truth = named.size() == 1 && all.size() > 1 ? named.get(0) : null;
        return new SetFiles(
                all.stream()
                        .filter(path -> !path.equals(truth))
                        .map(DataFile::of)
                        .toList(),
                truth == null ? null : Origin.of(truth));
    }

    public static boolean isNamedAsTruth(Path file) {
        return Origin.of(file).name().toLowerCase(Locale.ROOT).contains("truth");
    }

    public SetFiles withoutTruth() {
        return new SetFiles(files, null);
    }

    /** Every file, the truth last. */
    public List<Origin> origins() {
        return Stream.concat(files.stream().map(DataFile::origin), Stream.ofNullable(truth))
                .toList();
    }

    SetFiles moved(UnaryOperator<Origin> move) {
        return new SetFiles(
                files.stream()
                        .map(file -> file.withOrigin(move.apply(file.origin())))
                        .toList(),
                truth == null ? null : move.apply(truth));
    }
}
