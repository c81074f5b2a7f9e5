package likeness.index;

import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.pairs.Pair;
import likeness.pairs.PairLists;
import likeness.work.Scratch;
import likeness.work.Work;

/** Blocking: finds the pairs of one list that are worth comparing, with no rules from the user. */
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
        List<Keys> keys = KeyMaker.ofAll(profiles, effort, work);
        KeyIndex index = new KeyIndex(keys, profiles.size(), work);
        Scratch<NearestFinder> finders =
                new Scratch<>(() -> new NearestFinder(profiles.dataset(), index, effort, linkType));
        return work.mapRanges(
                STAGE,
                profiles.size(),
                ROWS_PER_TASK,
                (from, to) ->
                        finders.apply(finder -> finder.find(keys.get(from / EncodedProfiles.BLOCK_ROWS), from, to)));
    }
}
