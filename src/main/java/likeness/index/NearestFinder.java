package likeness.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import likeness.compare.EncodedProfiles;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import org.apache.commons.numbers.arrays.Selection;

/**
 * Pairs profiles of the list with their nearest others. A run of profiles shares one budget of pairs, so those with
 * strong candidates get more than those with weak ones. One finder serves one thread.
 */
final class NearestFinder {
    private final Dataset dataset;
    private final KeyIndex index;
    private final KeySearch search;
    private final double keptPerProfile;
    private final LinkType linkType;
    private final LongArrayList found = new LongArrayList();
    private final LongArrayList toHubs = new LongArrayList();

    /** The strength of each pair found, as float bits, which sort as the floats do. */
    private final IntArrayList strengths = new IntArrayList();

    NearestFinder(Dataset dataset, KeyIndex index, SearchEffort effort, LinkType linkType) {
        this.dataset = dataset;
        this.index = index;
        this.search = new KeySearch(index, effort, true);
        this.keptPerProfile = effort.kept();
        this.linkType = linkType;
    }

    /**
     * The {@link Pair}s that the profiles from {@code from} to {@code to} propose. The keys are those of their block.
     */
    long[] find(Keys keys, int from, int to) {
        int firstRow = from % EncodedProfiles.BLOCK_ROWS;
        search.locate(keys, firstRow, firstRow + to - from);
        found.clear();
        strengths.clear();
        toHubs.clear();
        for (int profile = from; profile < to; profile++) {
            propose(profile);
        }
        keepStrongest((int) (keptPerProfile * (to - from)));
        found.addAll(toHubs);
        return found.toLongArray();
    }

    private void propose(int profile) {
        search.search(profile % EncodedProfiles.BLOCK_ROWS, other -> mayMatch(profile, other));
        for (int rank = 0; rank < search.found(); rank++) {
            found.add(Pair.of(profile, search.profile(rank)));
            strengths.add(Float.floatToRawIntBits(search.strength(rank) * index.lengthNorm(profile)));
        }
        for (int i = 0; i < search.hubs().size(); i++) {
            toHubs.add(Pair.of(profile, search.hubs().getInt(i)));
        }
    }

    private boolean mayMatch(int profile, int other) {
        return other != profile && linkType.allows(dataset, profile, other);
    }

    private void keepStrongest(int most) {
        if (found.size() > most) {
            int[] ranked = strengths.toIntArray();
            Selection.select(ranked, ranked.length - most);
            int kept = 0;
            for (int i = 0; i < ranked.length; i++) {
                found.set(kept, found.getLong(i));
                kept += strengths.getInt(i) >= ranked[ranked.length - most] ? 1 : 0;
            }
            found.size(kept);
        }
    }
}
