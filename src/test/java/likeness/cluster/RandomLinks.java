package likeness.cluster;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.truth.Entities;
import likeness.work.Work;

/** Distinct profiles with random links whose scores often tie, and a truth that leaves some profiles out. */
public record RandomLinks(Dataset dataset, ScoredPairs links, Entities truth) {
    public static RandomLinks of(int profiles, long seed) {
        Random random = new Random(seed);
        LongArrayList pairs = new LongArrayList();
        for (int a = 0; a < profiles; a++) {
            for (int b = a + 1; b < profiles; b++) {
                if (random.nextInt(4) == 0) {
                    pairs.add(Pair.of(a, b));
                }
            }
        }
        double[] scores =
                random.ints(pairs.size(), 0, 5).mapToDouble(i -> i / 4.0).toArray();
        int[] entities = IntStream.range(0, profiles)
                .map(profile -> profile < 4 ? profile / 2 : random.nextInt(5) - 1)
                .toArray();
        return new RandomLinks(
                distinct(profiles), new ScoredPairs(pairs.toLongArray(), scores), new Entities(entities));
    }

    static Dataset distinct(int profiles) {
        return Datasets.of(
                Stream.concat(Stream.of("name"), IntStream.range(0, profiles).mapToObj(i -> "name" + i))
                        .toArray(String[]::new));
    }

    public double score(int a, int b) {
        int link = links.indexOf(a, b);
        return link < 0 ? 0 : links.score(link);
    }

    public Dendrogram cluster(Linkage linkage, Constraints constraints) {
        return new Clusterer(dataset, linkage, LinkType.ALL, constraints).cluster(links, true, true, Work.onAllCores());
    }
}
