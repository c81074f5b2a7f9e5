package likeness.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.data.OpenedTruth;
import likeness.format.file.Origin;
import likeness.format.table.Source;
import likeness.project.Digests;
import likeness.project.SetFiles;
import likeness.work.Work;

/**
 * The files of one set as they were read.
 *
 * @param read the files before any column was dropped for giving the truth away
 * @param digests of the files as they were read; only a project needs them, so they are added by {@link #withDigests}
 */
record FileSet(
        OpenedData read, Optional<Source> truthSource, Optional<OpenedTruth> truth, Map<Origin, String> digests) {
    static FileSet of(OpenedData read) {
        return new FileSet(read, Optional.empty(), Optional.empty(), Map.of());
    }

    /** With the truth from the file or, given none, from the truth column if there is one. */
    FileSet withTruth(Optional<Source> file, Slot slot, Work work) {
        if (file.isEmpty() && !read.hasTruthColumn()) {
            return new FileSet(read, file, Optional.empty(), digests);
        }
        OpenedTruth opened = slot == Slot.TRAINING ? read.withTruth(file, work) : read.withTestTruth(file, work);
        if (slot != Slot.TRAINING) {
            opened.truth().requireBothClasses();
        }
        return new FileSet(read, file, Optional.of(opened), digestsWithout(file.flatMap(Source::file)));
    }

    /** With one file read another way. Profiles may get other numbers, so the truth is read again. */
    FileSet corrected(int file, UnaryOperator<DataFile> correction, Slot slot, Work work) {
        DataFile before = read.requests().get(file);
        DataFile request = correction.apply(before);
        OpenedData corrected = read.corrected(file, request, work);
        Optional<Origin> readAgain =
                request.layout().equals(before.layout()) ? Optional.empty() : Optional.of(request.origin());
        // A column that has just become the truth takes the place of the truth file.
        boolean byColumn = corrected.hasTruthColumn() && !read.hasTruthColumn();
        return new FileSet(corrected, Optional.empty(), Optional.empty(), digestsWithout(readAgain))
                .withTruth(byColumn ? Optional.empty() : truthSource, slot, work);
    }

    /** With a digest of each file that has none yet. */
    FileSet withDigests(Work work) {
        Map<Origin, String> all = new HashMap<>();
        for (Origin origin : request().origins()) {
            String known = digests.get(origin);
            all.put(origin, known != null ? known : Digests.of(origin, read, work));
        }
        return new FileSet(read, truthSource, truth, all);
    }

    private Map<Origin, String> digestsWithout(Optional<Origin> stale) {
        Map<Origin, String> kept = new HashMap<>(digests);
        stale.ifPresent(kept::remove);
        return kept;
    }

    OpenedData data() {
        return truth.map(OpenedTruth::data).orElse(read);
    }

    Optional<Origin> truthFile() {
        return truthSource.flatMap(Source::file);
    }

    SetFiles request() {
        return new SetFiles(read.requests(), truthFile().orElse(null));
    }

    String name() {
        return read.requests().stream().map(file -> file.source().name()).collect(Collectors.joining(", "));
    }

    List<String> warnings() {
        return Stream.concat(data().warnings().stream(), truth.stream().flatMap(known -> known.warnings().stream()))
                .distinct()
                .toList();
    }
}
