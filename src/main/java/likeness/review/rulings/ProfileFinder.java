package likeness.review.rulings;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.FoldedWords;

/** Translates between one dataset's profile numbers and the {@link ProfileKey}s that rulings are saved under. Safe on any thread. */
public final class ProfileFinder {
    private static final int ABSENT = -1;

    private final Dataset dataset;
    private final Map<ProfileKey, Integer> found = new ConcurrentHashMap<>();

    public ProfileFinder(Dataset dataset) {
        this.dataset = dataset;
    }

    public Dataset dataset() {
        return dataset;
    }

    ProfileKey keyOf(int profile) {
        long facts = dataset.fingerprint(profile);
        int first = firstWith(facts);
        ProfileKey.KnownRow row = new ProfileKey.KnownRow(
                dataset.sources().get(dataset.sourceOf(profile)),
                dataset.id(profile),
                hasOwnId(profile),
                first + 1 < dataset.size() && dataset.fingerprint(first + 1) == facts,
                Arrays.stream(EditedRows.marksOf(dataset, profile)).boxed().toList());
        ProfileKey key = new ProfileKey(facts, cellsOf(profile), profile - first, row);
        found.put(key, profile);
        return key;
    }

    /** The {@link Pair} of the two profiles, if both are here. Call {@link #lookFor} with them first. */
    OptionalLong pairOf(ProfileKey left, ProfileKey right) {
        int a = found.getOrDefault(left, ABSENT);
        int b = found.getOrDefault(right, ABSENT);
        return a == ABSENT || b == ABSENT || a == b ? OptionalLong.empty() : OptionalLong.of(Pair.of(a, b));
    }

    /** Whether the key's profile is here. Call {@link #lookFor} with it first. */
    boolean has(ProfileKey key) {
        return found.getOrDefault(key, ABSENT) != ABSENT;
    }

    /** The key of the same profile as it is now, if it is here. Call {@link #lookFor} with it first. */
    ProfileKey renewed(ProfileKey key) {
        return has(key) ? keyOf(found.getOrDefault(key, ABSENT)) : key;
    }

    /**
     * A key finds its very row; or else the row with its id, unless that is a stranger now; or else one with its values.
     * Keys whose row has changed cost a few passes over the rows, the first time that they are looked for.
     */
    void lookFor(Stream<ProfileKey> keys) {
        List<ProfileKey> changed = keys.filter(key -> !found.containsKey(key) && !settle(key, unchangedRow(key)))
                .toList();
        EditedRows edited = new EditedRows(dataset, changed);
        List<ProfileKey> strays = changed.stream()
                .filter(key -> !settle(key, edited.find(key.row()).orElseGet(() -> withSameValues(key))))
                .toList();
        Long2IntMap firstWithCells = new Long2IntOpenHashMap();
        strays.forEach(key -> firstWithCells.put(key.cells(), ABSENT));
        for (int profile = dataset.size() - 1; profile >= 0 && !strays.isEmpty(); profile--) {
            firstWithCells.replace(cellsOf(profile), profile);
        }
        for (ProfileKey key : strays) {
            int first = firstWithCells.get(key.cells());
            found.put(key, first != ABSENT && isRow(first + key.copy(), key) ? first + key.copy() : first);
        }
    }

    /** Notes the profile as the key's. False if there is none. */
    private boolean settle(ProfileKey key, int profile) {
        if (profile != ABSENT) {
            found.put(key, profile);
        }
        return profile != ABSENT;
    }

    /** Among the profiles with the key's values, the one with its whole row. */
    private int unchangedRow(ProfileKey key) {
        int first = firstWith(key.facts());
        if (isRow(first + key.copy(), key)) {
            return first + key.copy();
        }
        for (int profile = first; hasValues(profile, key); profile++) {
            if (isRow(profile, key)) {
                return profile;
            }
        }
        return ABSENT;
    }

    /** The profile in the key's place among those with its values, as after the rows were numbered anew. */
    private int withSameValues(ProfileKey key) {
        int first = firstWith(key.facts());
        int inPlace = first + key.copy();
        // The one row that is left of several with the same values may be a namesake.
        boolean lostCopies = key.row().hasOwnId() && key.row().hasCopies() && !hasValues(first + 1, key);
        return hasValues(inPlace, key) && dataset.hasValues(inPlace) && !lostCopies ? inPlace : ABSENT;
    }

    private boolean hasOwnId(int profile) {
        return dataset.files().get(dataset.fileOf(profile)).columnOf(Role.ID) >= 0;
    }

    private boolean hasValues(int profile, ProfileKey key) {
        return profile >= 0 && profile < dataset.size() && dataset.fingerprint(profile) == key.facts();
    }

    private boolean isRow(int profile, ProfileKey key) {
        return profile >= 0 && profile < dataset.size() && cellsOf(profile) == key.cells();
    }

    /** Profiles are numbered in the order of their fingerprints. */
    private int firstWith(long facts) {
        int low = 0;
        int high = dataset.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (dataset.fingerprint(middle) < facts) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private long cellsOf(int profile) {
        Table table = dataset.files().get(dataset.fileOf(profile)).table();
        CellCursor cells = new CellCursor();
        long sum = 0;
        for (cells.moveTo(table, dataset.rowOf(profile)); cells.next(); ) {
            long hash = table.columns().get(cells.column()).hashCode();
            for (int i = 0; i < cells.length(); i++) {
                hash = FoldedWords.extendHash(hash, (char) cells.bytes()[cells.offset() + i]);
            }
            sum += HashCommon.murmurHash3(hash);
        }
        return sum;
    }
}
