package likeness.chart.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
 */
record Tile(int cluster, int[] profiles, List<Link> links) {
    static final int MOST_MEMBERS = 200;

    static final int MOST_OUTSIDERS = 3;

    /** A larger tile has only the links that hold it together. */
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
        List<Long> pairs = pairsAmong(map, members, shown.size() <= FULLY_LINKED);
        pairs.addAll(outward);
        int[] profiles = ringOrder(members[0], pairs);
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
                        .toList());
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
        return new Tile(cluster, profiles, matches);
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

    /** A spanning tree of the strongest links, and perhaps the rest after it. */
    private static List<Long> pairsAmong(ClusterMap map, int[] members, boolean withRest) {
        Int2IntMap placeOf = new Int2IntOpenHashMap(
                members, IntStream.range(0, members.length).toArray());
        LongSet offered = new LongLinkedOpenHashSet();
        Arrays.stream(map.matched().constraints().same())
                .filter(pair -> placeOf.containsKey(Pair.left(pair)) && placeOf.containsKey(Pair.right(pair)))
                .forEach(offered::add);
        ScoredPairs scored = linksAmong(map.matched().scoring().links(), placeOf.keySet());
        Arrays.stream(scored.bestFirst()).forEach(link -> offered.add(scored.pairs()[link]));
        // Copies of one row are joined without being compared.
        IntStream.range(1, members.length).forEach(i -> offered.add(Pair.of(members[i - 1], members[i])));

        DisjointSets joined = new DisjointSets(members.length);
        List<Long> tree = new ArrayList<>();
        List<Long> rest = new ArrayList<>();
        for (long pair : offered) {
            if (joined.join(placeOf.get(Pair.left(pair)), placeOf.get(Pair.right(pair)))) {
                tree.add(pair);
            } else if (withRest && !Double.isNaN(scoreOf(map, pair))) {
                rest.add(pair);
            }
        }
        tree.addAll(rest);
        return tree;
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
