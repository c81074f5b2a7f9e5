package likeness.lab.sweep;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import likeness.learn.Provenance;
import likeness.text.Wording;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import org.jspecify.annotations.Nullable;

/**
 * What results record of the data that they were made from.
 *
 * @param isFolder whether the task was a folder, and not the data that was open or named by its files
 * @param version of Likeness
 */
public record TaskSummary(
        String name,
        boolean isFolder,
        Part training,
        @Nullable Part test,
        String version) {
    /**
     * A training or test set.
     *
     * @param files the names of its files, the truth's last
     * @param hash of its values, in any order and file format
     * @param namesEntities whether its truth gives whole entities, so that F1 is that of clusters and not of listed pairs
     */
    public record Part(List<String> files, int profiles, long matches, String hash, boolean namesEntities) {
        public static Part of(List<String> files, LabelledData data) {
            return new Part(
                    files,
                    data.dataset().size(),
                    data.truth().matches(),
                    HexFormat.of().toHexDigits(data.dataset().fingerprint()),
                    data.truth() instanceof Entities);
        }

        /** What its F1 is of. */
        public String unit() {
            return namesEntities ? "cluster" : "pair";
        }

        String describe() {
            return (files.isEmpty() ? "" : String.join(", ", files) + "; ") + Wording.count(profiles, "profile") + ", "
                    + Wording.count(matches, "matching pair") + ", hash " + hash;
        }
    }

    public static TaskSummary of(String name, boolean isFolder, Part training, Optional<Part> test) {
        return new TaskSummary(name, isFolder, training, test.orElse(null), Provenance.currentVersion());
    }
}
