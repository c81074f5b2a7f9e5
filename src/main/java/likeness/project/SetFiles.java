package likeness.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.DedupeFile;
import likeness.format.data.Sample;
import likeness.format.file.Origin;
import likeness.format.table.Source;
import org.jspecify.annotations.Nullable;

/**
 * Where one set of profiles comes from.
 *
 * @param truth null if there is none, or if it is a column of the profiles
 */
public record SetFiles(
        List<DataFile> files,
        @JsonSetter(nulls = Nulls.SET) @Nullable Origin truth) {
    /** A line of Duke's links, a header that names a left and a right id, or Zingg's. */
    private static final Pattern PAIRS_START = Pattern.compile(
            "\\uFEFF?[+-],[^,\\n]+,[^,\\n]+,[\\d.]+\\R"
                    + "|(?=.*\\b(left_id|ltable[._]id|unique_id_l)\\b).*\\b(right_id|rtable[._]id|unique_id_r)\\b|.*\\bz_is[Mm]atch\\b");

    public SetFiles {
        files = List.copyOf(files);
    }

    public static SetFiles of(Sample sample) {
        return new SetFiles(sample.files(), sample.truth());
    }

    public static SetFiles of(Source source) {
        return new SetFiles(List.of(DataFile.of(source)), null);
    }

    /** Files that were opened together. Among several, the only one that {@link #looksLikeTruth} is the truth. */
    public static SetFiles of(List<Path> paths) {
        List<Path> all = paths.stream()
                .map(path -> path.toAbsolutePath().normalize())
                .distinct()
                .toList();
        List<Path> named = all.stream().filter(SetFiles::looksLikeTruth).toList();
        Path truth = named.size() == 1 && all.size() > 1 ? named.get(0) : null;
        return new SetFiles(
                all.stream()
                        .filter(path -> !path.equals(truth))
                        .map(DataFile::of)
                        .toList(),
                truth == null ? null : Origin.of(truth));
    }

    /** Whether the file has "truth" in its name, or starts as a list of pairs does. */
    public static boolean looksLikeTruth(Path file) {
        Origin origin = Origin.of(file);
        return origin.name().toLowerCase(Locale.ROOT).contains("truth")
                || origin.startsLike(PAIRS_START)
                || DedupeFile.recognises(origin);
    }

    public SetFiles withoutTruth() {
        return new SetFiles(files, null);
    }

    /** Every file, the truth last. */
    public List<Origin> origins() {
        return Stream.concat(files.stream().map(DataFile::origin), Stream.ofNullable(truth))
                .toList();
    }

    public SetFiles moved(UnaryOperator<Origin> move) {
        return new SetFiles(
                files.stream()
                        .map(file -> file.withOrigin(move.apply(file.origin())))
                        .toList(),
                truth == null ? null : move.apply(truth));
    }

    SetFiles changed(UnaryOperator<DataFile> change) {
        return new SetFiles(files.stream().map(change).toList(), truth);
    }
}
