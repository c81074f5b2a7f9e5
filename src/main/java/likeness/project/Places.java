package likeness.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import likeness.format.file.Origin;
import likeness.work.Work;

/** How a project names its data, so that it is found again when the project, the data or both have moved. */
final class Places {
    private Places() {}

    /** The path from the project's folder, with forward slashes on every system. */
    static Origin relativeTo(Path folder, Origin file) {
        return file.holder()
                .filter(path -> Objects.equals(path.getRoot(), folder.getRoot()))
                .map(path ->
                        file.movedTo("./" + folder.relativize(path).toString().replace(File.separatorChar, '/')))
                .orElse(file);
    }

    /**
     * Looks for a file from the project's folder, from the folder that the project was saved in, and right beside the
     * project. A file beside it counts only if it is unchanged.
     */
    static Origin find(Origin saved, String digest, Path folder, Path folderWhenSaved, Work work) {
        if (saved.holder().isEmpty()) {
            return saved;
        }
        Path path = saved.holder().orElseThrow();
        Path expected = folder.resolve(path).normalize();
        // The project's own data comes first even if it has changed: a copied folder must not read the original's.
        if (Files.exists(expected)) {
            return saved.movedTo(expected.toString());
        }
        Path before = folderWhenSaved.resolve(path).normalize();
        Path beside = folder.resolve(Origin.of(path).name());
        if (saved.path().isPresent()
                && Files.isRegularFile(beside)
                && Digests.of(Origin.of(beside), work).equals(digest)) {
            return Origin.of(beside);
        }
        return saved.movedTo((Files.exists(before) ? before : expected).toString());
    }
}
