package likeness.review.rulings;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import likeness.history.Resemblance;
import likeness.history.RowMarker;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import org.jspecify.annotations.Nullable;

/** Finds rows by their own ids after their values have changed, and refuses strangers who have taken an id. */
final class EditedRows {
    private final Dataset dataset;
    private final Map<String, IntList> profilesWithId = new HashMap<>();
    private @Nullable Resemblance resemblance;

    /** Takes one pass over the ids, if any of the keys has an id of its own. */
    EditedRows(Dataset dataset, List<ProfileKey> keys) {
        this.dataset = dataset;
        keys.stream()
                .map(ProfileKey::row)
                .filter(ProfileKey.KnownRow::hasOwnId)
                .forEach(row -> profilesWithId.put(row.id(), new IntArrayList()));
        for (int file = 0; file < dataset.files().size() && !profilesWithId.isEmpty(); file++) {
            ProfileFile read = dataset.files().get(file);
            int rows = read.columnOf(Role.ID) < 0 ? 0 : read.table().size();
            for (int row = 0; row < rows; row++) {
                IntList profiles = profilesWithId.get(read.id(row));
                if (profiles != null) {
                    profiles.add(dataset.profileAt(file, row));
                }
            }
        }
    }

    /** The profile with the row's id that still fits it: in the row's source or, if that has been renamed, in any. */
    OptionalInt find(ProfileKey.KnownRow row) {
        int source = dataset.sources().indexOf(row.source());
        long[] marks = row.marks().stream().mapToLong(Long::longValue).toArray();
        return (row.hasOwnId() ? profilesWithId.getOrDefault(row.id(), IntList.of()) : IntList.of())
                .intStream()
                .filter(profile -> (source < 0 || dataset.sourceOf(profile) == source) && fit(marks, profile) >= 0)
                .reduce((best, next) -> fit(marks, next) > fit(marks, best) ? next : best);
    }

    static long[] marksOf(Dataset dataset, int profile) {
        return RowMarker.of(dataset.files().get(dataset.fileOf(profile))).marks(dataset.rowOf(profile));
    }

    private double fit(long[] before, int profile) {
        if (resemblance == null) {
            resemblance = new Resemblance(dataset, Schema.of(dataset));
        }
        long[] now = marksOf(dataset, profile);
        // A row that was empty says nothing of whoever has its id now.
        return before.length == 0 && now.length > 0 ? -1 : resemblance.underSameId(before, now);
    }
}
