package likeness.ui.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.data.OpenedTruth;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.project.Digests;
import likeness.project.SetFiles;
import likeness.work.Work;

/**
 * The files of one set as they were read.
 *
 * @param read before the truth had a say in which columns are facts
 * @param digests of each file at the time of reading
 */
record FileSet(OpenedData read, Optional<Origin> truthFile, Optional<OpenedTruth> truth, Map<Origin, String> digests) {
    static FileSet of(OpenedData read, Map<Origin, String> knownDigests, Work work) {
        Map<Origin, String> digests = new HashMap<>();
        for (DataFile file : read.requests()) {
            String known = knownDigests.get(file.origin());
            digests.put(file.origin(), known != null ? known : Digests.of(file.origin(), work));
        }
        return new FileSet(read, Optional.empty(), Optional.empty(), digests);
    }

    /** With the truth from the file or, given none, from the truth column if there is one. */
    FileSet withTruth(Optional<Origin> file, DataLoader.Slot slot, Work work) {
        if (file.isEmpty() && !read.hasTruthColumn()) {
            return new FileSet(read, file, Optional.empty(), digests);
        }
        Optional<FileSource> source = file.map(FileSource::new);
        OpenedTruth opened =
                slot == DataLoader.Slot.TRAINING ? read.withTruth(source, work) : read.withTestTruth(source, work);
        opened.truth().requireBothClasses();
        Map<Origin, String> more = new HashMap<>(digests);
        file.ifPresent(origin -> more.put(origin, Digests.of(origin, work)));
        return new FileSet(read, file, Optional.of(opened), more);
    }

    OpenedData data() {
        return truth.map(OpenedTruth::data).orElse(read);
    }

    SetFiles request() {
        return new SetFiles(read.requests(), truthFile.orElse(null));
    }

    String name() {
        return read.requests().stream().map(file -> file.origin().name()).collect(Collectors.joining(", "));
    }

    List<String> warnings() {
        return Stream.concat(data().warnings().stream(), truth.stream().flatMap(known -> known.warnings().stream()))
                .distinct()
                .toList();
    }
}
