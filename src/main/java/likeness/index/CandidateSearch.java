package likeness.index;

import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.pairs.Pair;
import likeness.pairs.PairLists;
import likeness.work.Scratch;
import likeness.work.Work;

/** Finds the pairs that are worth comparing, with no rules from the user. */
public final class CandidateSearch {
    private static final String STAGE = "Finding candidates";
    private static final int ROWS_PER_TASK = 256;

    private CandidateSearch() {}

    /** Each profile with its nearest others: distinct {@link Pair}s in ascending order. */
    public static long[] find(EncodedProfiles profiles, LinkType linkType, Work work) {
        return PairLists.union(proposals(profiles, linkType, work), profiles.size());
    }

    private static List<long[]> proposals(EncodedProfiles profiles, LinkType linkType, Work work) {
        SearchEffort effort = SearchEffort.of(profiles.size());
        KeyIndex index = new KeyIndex(profiles, effort, work);
        float[] sizeDiscount = new float[profiles.size()];
        work.forRanges(STAGE, profiles.size(), EncodedProfiles.BLOCK_ROWS, (from, to) -> {
            KeyMaker.Keys keys = index.keysOfBlock(from / EncodedProfiles.BLOCK_ROWS);
            for (int row = 0; row < to - from; row++) {
                sizeDiscount[from + row] = sizeDiscount(keys, row);
            }
        });
        Scratch<NearestFinder> finders =
                new Scratch<>(() -> new NearestFinder(profiles.dataset(), index, effort, linkType, sizeDiscount));
        return work.mapRanges(
                STAGE, profiles.size(), ROWS_PER_TASK, (from, to) -> finders.apply(finder -> finder.find(from, to)));
    }

    private static float sizeDiscount(KeyMaker.Keys keys, int row) {
        int total = 1;
        for (int key = keys.start()[row]; key < keys.start()[row + 1]; key++) {
            total += keys.weights()[key] & 0xFF;
        }
        return (float) (1 / Math.sqrt(total));
    }
}
