package likeness.chart.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.cluster.Constraints;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.Scoring;
import likeness.truth.Answer;

/**
 * One cluster with its nearest outsiders, as the graph draws it.
 *
 * @param profiles in an order round a ring in which the strongest links do not cross
 * @param hiddenLinks how many of the cluster's links that reach the threshold are not drawn
 */
record Tile(int cluster, int[] profiles, List<Link> links, int hiddenLinks) {
    static final int MOST_MEMBERS = 200;

    static final int MOST_OUTSIDERS = 3;

    /** More would be a blot. */
    static final int MOST_LINKS = 300;
    /** A larger tile has only those links under the threshold that hold it together or are wrong. */
    static final int FULLY_LINKED = 4;

    static Tile of(ClusterMap map, int cluster) {
        int[] members = leastSure(map, map.clusters().members().members(cluster));
        IntSet shown = new IntLinkedOpenHashSet(members);
        List<Long> outward = new ArrayList<>();
        for (int member : members) {
            int outsider = map.neighbourOf(member);
            if (outsider != ClusterMap.NOBODY && outward.size() < MOST_OUTSIDERS && shown.add(outsider)) {
                outward.add(Pair.of(member, outsider));
            }
        }
        ScoredPairs scored = linksAmong(map.matched().scoring().links(), shown);
        List<Long> skeleton = spanningTree(map, members, scored);
        skeleton.addAll(outward);
        int[] profiles = ringOrder(members[0], skeleton);
        Set<Long> pairs = new LinkedHashSet<>(skeleton);
        for (long pair : worthDrawing(map, cluster, scored, profiles.length <= FULLY_LINKED)) {
            if (pairs.size() < MOST_LINKS) {
                pairs.add(pair);
            }
        }
        long strong =
                pairs.stream().filter(pair -> map.isStrong(scoreOf(map, pair))).count();
        Int2IntMap placeOf = new Int2IntOpenHashMap(
                profiles, IntStream.range(0, profiles.length).toArray());
        return new Tile(
                cluster,
                profiles,
                pairs.stream()
                        .map(pair -> new Link(
                                placeOf.get(Pair.left(pair)),
                                placeOf.get(Pair.right(pair)),
                                scoreOf(map, pair),
                                kindOf(map, pair)))
                        .toList(),
                (int) Math.max(0, map.strongLinks(cluster) - strong));
    }

    long pairOf(Link link) {
        return Pair.of(profiles[link.from()], profiles[link.to()]);
    }

    /** The same profiles, each linked to the one before it that it truly matches. */
    Tile asTrue(ClusterMap map) {
        List<Link> matches = new ArrayList<>();
        for (int to = 1; to < profiles.length; to++) {
            for (int from = to - 1; from >= 0; from--) {
                if (map.trueAnswer(profiles[from], profiles[to]) == Answer.SAME) {
                    matches.add(new Link(from, to, Double.NaN, LinkKind.TRUE));
                    if (profiles.length > FULLY_LINKED) {
                        break;
                    }
                }
            }
        }
        return new Tile(cluster, profiles, matches, 0);
    }

    private static int[] leastSure(ClusterMap map, int[] members) {
        double[] doubts = Arrays.stream(members)
                .mapToDouble(member -> 1 - map.confidence().ofProfile(member))
                .toArray();
        return Arrays.stream(ScoredPairs.highestFirst(doubts))
                .limit(MOST_MEMBERS)
                .map(index -> members[index])
                .toArray();
    }

    /** A spanning tree of the strongest links. */
    private static List<Long> spanningTree(ClusterMap map, int[] members, ScoredPairs scored) {
        Int2IntMap placeOf = new Int2IntOpenHashMap(
                members, IntStream.range(0, members.length).toArray());
        LongSet offered = new LongLinkedOpenHashSet();
        LongStream.concat(
                        Arrays.stream(map.matched().constraints().same()),
                        Arrays.stream(scored.bestFirst()).mapToLong(link -> scored.pairs()[link]))
                .filter(pair -> placeOf.containsKey(Pair.left(pair)) && placeOf.containsKey(Pair.right(pair)))
                .forEach(offered::add);
        // Copies of one row are joined without being compared.
        IntStream.range(1, members.length).forEach(i -> offered.add(Pair.of(members[i - 1], members[i])));

        DisjointSets joined = new DisjointSets(members.length);
        List<Long> tree = new ArrayList<>();

        for (long pair : offered) {
            if (joined.join(placeOf.get(Pair.left(pair)), placeOf.get(Pair.right(pair)))) {
                tree.add(pair);
            }
        }
        return tree;
    }

    /** The cluster's links that reach the threshold or are wrong: the wrong ones first, and then the weakest. */
    private static List<Long> worthDrawing(ClusterMap map, int cluster, ScoredPairs scored, boolean withWeak) {
        List<Long> wrong = new ArrayList<>();
        List<Long> rest = new ArrayList<>();
        for (int link : IntArrays.reverse(scored.bestFirst())) {
            boolean hasLeft = map.clusters().of(scored.left(link)) == cluster;
            boolean hasRight = map.clusters().of(scored.right(link)) == cluster;
            if (hasLeft && hasRight && map.trueAnswer(scored.left(link), scored.right(link)) == Answer.DIFFERENT) {
                wrong.add(scored.pairs()[link]);
            } else if (map.isStrong(scored.score(link)) ? hasLeft || hasRight : withWeak && hasLeft && hasRight) {
                rest.add(scored.pairs()[link]);
            }
        }
        wrong.addAll(rest);
        return wrong;
    }

    private static ScoredPairs linksAmong(ScoredPairs links, IntSet members) {
        LongArrayList pairs = new LongArrayList();
        DoubleArrayList scores = new DoubleArrayList();
        for (int member : members.intStream().sorted().toArray()) {
            // No profile is linked to itself, so the search ends where its links begin.
            for (int link = -links.indexOf(member, member) - 1;
                    link < links.size() && links.left(link) == member;
                    link++) {
                if (members.contains(links.right(link))) {
                    pairs.add(links.pairs()[link]);
                    scores.add(links.score(link));
                }
            }
        }
        return new ScoredPairs(pairs.toLongArray(), scores.toDoubleArray());
    }

    /** Orders the profiles depth first, since the edges of a tree laid round a ring in that order never cross. */
    private static int[] ringOrder(int root, List<Long> pairs) {
        Map<Integer, List<Integer>> neighbours = new HashMap<>();
        for (long pair : pairs) {
            neighbours
                    .computeIfAbsent(Pair.left(pair), unused -> new ArrayList<>())
                    .add(Pair.right(pair));
            neighbours
                    .computeIfAbsent(Pair.right(pair), unused -> new ArrayList<>())
                    .add(Pair.left(pair));
        }
        IntSet order = new IntLinkedOpenHashSet();
        IntArrayList waiting = IntArrayList.of(root);
        while (!waiting.isEmpty()) {
            int profile = waiting.popInt();
            if (order.add(profile)) {
                waiting.addAll(neighbours.getOrDefault(profile, List.of()));
            }
        }
        return order.toIntArray();
    }

    private static double scoreOf(ClusterMap map, long pair) {
        Scoring scoring = map.matched().scoring();
        int link = scoring.links().indexOf(Pair.left(pair), Pair.right(pair));
        return link >= 0 ? scoring.links().score(link) : scoring.isExhaustive() ? 0 : Double.NaN;
    }

    private static LinkKind kindOf(ClusterMap map, long pair) {
        boolean together = map.clusters().together(Pair.left(pair), Pair.right(pair));
        Answer truly = map.trueAnswer(Pair.left(pair), Pair.right(pair));
        Constraints ruled = map.matched().constraints();
        if (truly == (together ? Answer.DIFFERENT : Answer.SAME)) {
            return together ? LinkKind.WRONG : LinkKind.MISSING;
        }
        if (LongArrayList.wrap(together ? ruled.same() : ruled.different()).contains(pair)) {
            return together ? LinkKind.RULED_SAME : LinkKind.RULED_DIFFERENT;
        }
        return together && !(scoreOf(map, pair) < map.threshold()) ? LinkKind.LINKED : LinkKind.WEAK;
    }
}
