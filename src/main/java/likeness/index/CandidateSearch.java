package likeness.index;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.pairs.Pair;
import likeness.pairs.PairLists;
import likeness.store.Dataset;
import likeness.work.Scratch;
import likeness.work.Work;

/** Blocking: finds the pairs of one list that are worth comparing, with no rules from the user. */
public final class CandidateSearch {
    private static final String STAGE = "Finding candidates";
    private static final int ROWS_PER_TASK = 256;

    private CandidateSearch() {}

    /** Each profile with its nearest others: distinct {@link Pair}s in ascending order. */
    public static long[] find(EncodedProfiles profiles, LinkType linkType, Work work) {
        return PairLists.union(proposals(profiles, List.of(linkType), profiles.size(), work), profiles.size());
    }

    /**
     * The same, and two kinds of pair that the nearest can crowd out: those across sources, where rows of one source
     * look more like each other than like their partners, and identical profiles whose values are all common.
     */
    public static long[] findWithCopies(EncodedProfiles profiles, LinkType linkType, Work work) {
        return findWithCopies(profiles, linkType, profiles.size(), work);
    }

    /** The same, with only as much effort for each profile as a list of this length would get. */
    public static long[] findWithCopies(EncodedProfiles profiles, LinkType linkType, int length, Work work) {
        boolean isBoth =
                linkType == LinkType.ALL && profiles.dataset().sources().size() > 1;
        List<long[]> found = new ArrayList<>(
                proposals(profiles, isBoth ? List.of(linkType, LinkType.ACROSS) : List.of(linkType), length, work));
        found.add(copies(profiles.dataset(), linkType));
        return PairLists.union(found, profiles.size());
    }

    /** Pairs each of several identical profiles of a block with the first of them, and with the one before it. */
    private static long[] copies(Dataset dataset, LinkType linkType) {
        LongArrayList pairs = new LongArrayList();
        Int2IntMap firstInBlock = new Int2IntOpenHashMap();
        Int2IntMap lastInBlock = new Int2IntOpenHashMap();
        for (int profile = 0; profile < dataset.size(); profile++) {
            int block = dataset.blockOf(profile);
            int last = lastInBlock.getOrDefault(block, -1);
            lastInBlock.put(block, profile);
            if (last < 0 || dataset.firstCopy(last) != dataset.firstCopy(profile)) {
                firstInBlock.put(block, profile);
            } else if (dataset.hasValues(profile)) {
                for (int copy : new int[] {firstInBlock.get(block), last}) {
                    if (linkType.allows(dataset, copy, profile)) {
                        pairs.add(Pair.of(copy, profile));
                    }
                }
            }
        }
        return pairs.toLongArray();
    }

    private static List<long[]> proposals(EncodedProfiles profiles, List<LinkType> linkTypes, int length, Work work) {
        SearchEffort effort = SearchEffort.of(length);
        List<Keys> keys = KeyMaker.ofAll(profiles, effort, work);
        for (int i = 0; profiles.dataset().hasBlocks() && i < keys.size(); i++) {
            keys.get(i).keepToBlocks(profiles.dataset(), i * EncodedProfiles.BLOCK_ROWS);
        }
        KeyIndex index = new KeyIndex(keys, profiles.size(), work);
        List<long[]> proposals = new ArrayList<>();
        for (LinkType linkType : linkTypes) {
            Scratch<NearestFinder> finders =
                    new Scratch<>(() -> new NearestFinder(profiles.dataset(), index, effort, linkType));
            proposals.addAll(work.mapRanges(
                    STAGE,
                    profiles.size(),
                    ROWS_PER_TASK,
                    (from, to) -> finders.apply(
                            finder -> finder.find(keys.get(from / EncodedProfiles.BLOCK_ROWS), from, to))));
        }
        return proposals;
    }
}
