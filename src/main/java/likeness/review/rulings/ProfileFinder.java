package likeness.review.rulings;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.store.CellCursor;
import likeness.store.Dataset;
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
        ProfileKey key = new ProfileKey(facts, cellsOf(profile), profile - firstWith(facts));
        found.put(key, profile);
        return key;
    }

    /** The {@link Pair} of the two profiles, if both are here. Call {@link #lookFor} with them first. */
    OptionalLong pairOf(ProfileKey left, ProfileKey right) {
        int a = found.getOrDefault(left, ABSENT);
        int b = found.getOrDefault(right, ABSENT);
        return a == ABSENT || b == ABSENT || a == b ? OptionalLong.empty() : OptionalLong.of(Pair.of(a, b));
    }

    /** Keys whose values no profile has cost one pass over the rows, the first time that they are looked for. */
    void lookFor(Stream<ProfileKey> keys) {
        Long2IntMap firstWithCells = new Long2IntOpenHashMap();
        List<ProfileKey> strays = new ArrayList<>();
        keys.filter(key -> !found.containsKey(key)).forEach(key -> {
            int profile = amongCopies(key);
            if (profile == ABSENT) {
                strays.add(key);
                firstWithCells.put(key.cells(), ABSENT);
            } else {
                found.put(key, profile);
            }
        });
        for (int profile = dataset.size() - 1; profile >= 0 && !strays.isEmpty(); profile--) {
            firstWithCells.replace(cellsOf(profile), profile);
        }
        for (ProfileKey key : strays) {
            int first = firstWithCells.get(key.cells());
            found.put(key, first != ABSENT && isRow(first + key.copy(), key) ? first + key.copy() : first);
        }
    }

    /** Among the profiles with the key's values, the one with its whole row or, failing that, the one in its place. */
    private int amongCopies(ProfileKey key) {
        int first = firstWith(key.facts());
        int inPlace = first + key.copy();
        if (isRow(inPlace, key)) {
            return inPlace;
        }
        for (int profile = first; hasValues(profile, key); profile++) {
            if (isRow(profile, key)) {
                return profile;
            }
        }
        return hasValues(inPlace, key) && dataset.hasValues(inPlace) ? inPlace : ABSENT;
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
