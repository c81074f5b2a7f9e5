package likeness.index;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * Finds the pairs A-C that were not compared yet, where A-B and B-C are likely links. They complete clusters that are
 * too large for a search of the nearest, and they give clustering more than one link by which to judge two clusters.
 */
public final class SecondNeighbours {
    private static final String STAGE = "Following links";
    private static final float LEAST_CHANCE = 0.15f;
    private static final int LOOKS_PER_PAIR = 40;
    private static final int ROWS_PER_TASK = 2048;

    private final Dataset dataset;
    private final LinkType linkType;
    private final Neighbours neighbours;
    private final long[] known;

    /** For each profile, one more than the last profile that was paired with it. */
    private final int[] seenBy;

    private final int mostPerProfile;

    private SecondNeighbours(Dataset dataset, LinkType linkType, Neighbours neighbours, long[] known) {
        this.dataset = dataset;
        this.linkType = linkType;
        this.neighbours = neighbours;
        this.known = known;
        this.mostPerProfile = SearchEffort.of(dataset.size()).followed();
        this.seenBy = new int[dataset.size()];
    }

    /** Takes the {@link Pair}s compared so far and gives new ones, both distinct and in ascending order. */
    public static long[] find(Dataset dataset, LinkType linkType, long[] known, float[] logOdds, Work work) {
        Neighbours neighbours = new Neighbours(dataset.size(), known, logOdds);
        Scratch<SecondNeighbours> finders =
                new Scratch<>(() -> new SecondNeighbours(dataset, linkType, neighbours, known));
        return work
                .mapRanges(
                        STAGE,
                        dataset.size(),
                        ROWS_PER_TASK,
                        (from, to) -> finders.apply(finder -> finder.find(from, to)))
                .stream()
                .flatMapToLong(Arrays::stream)
                .toArray();
    }

    private long[] find(int from, int to) {
        LongArrayList found = new LongArrayList();
        int next = -Arrays.binarySearch(known, Pair.of(from, from)) - 1;
        for (int profile = from; profile < to; profile++) {
            for (; next < known.length && Pair.left(known[next]) == profile; next++) {
                seenBy[Pair.right(known[next])] = profile + 1;
            }
            int start = found.size();
            follow(profile, found);
            Arrays.sort(found.elements(), start, found.size());
        }
        return found.toLongArray();
    }

    /** Each pair is found from its lower profile. */
    private void follow(int profile, LongArrayList found) {
        int most = found.size() + mostPerProfile;
        int looks = 0;
        for (int first = neighbours.start(profile);
                first < neighbours.end(profile) && looks < LOOKS_PER_PAIR * mostPerProfile;
                first++) {
            int middle = neighbours.other(first);
            for (int second = neighbours.start(middle); second < neighbours.end(middle); second++, looks++) {
                int other = neighbours.other(second);
                if (other > profile
                        && neighbours.chance(first) * neighbours.chance(second) >= LEAST_CHANCE
                        && seenBy[other] != profile + 1
                        && linkType.allows(dataset, profile, other)) {
                    seenBy[other] = profile + 1;
                    found.add(Pair.of(profile, other));
                    if (found.size() == most) {
                        return;
                    }
                }
            }
        }
    }
}
