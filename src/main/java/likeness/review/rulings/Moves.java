package likeness.review.rulings;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import likeness.work.Work;

/** The answers that move rows between clusters. Each gives them by {@link Pair}, for one step. */
public final class Moves {
    /** The most members of a cluster that a moved row is ruled to differ from, or to be the same as. */
    private static final int MOST_TIES = 1000;

    private Moves() {}

    /** Takes the rows out of their clusters, and makes them one of their own. */
    public static Map<Long, Answer> apart(Clusters clusters, List<Integer> rows) {
        return into(clusters, rows, new int[0]);
    }

    /** Takes the rows out of their clusters, and puts them into this one, which stays whole. */
    public static Map<Long, Answer> into(Clusters clusters, List<Integer> rows, int cluster) {
        return into(clusters, rows, clusters.members().members(cluster));
    }

    /** Makes the two profiles' clusters one, and takes back any answer that keeps them apart. */
    public static Map<Long, Answer> merging(Clusters clusters, long pair, Answers earlier) {
        Map<Long, Answer> step = new LinkedHashMap<>(Map.of(pair, Answer.SAME));
        blocking(clusters, pair, earlier).forEach(blocker -> step.put(blocker, Answer.UNKNOWN));
        tie(step, Pair.left(pair), clusters.members().members(clusters.of(Pair.right(pair))), Answer.SAME);
        tie(step, Pair.right(pair), clusters.members().members(clusters.of(Pair.left(pair))), Answer.SAME);
        return step;
    }

    /** The other pairs that are ruled different, and have a profile in each of this pair's clusters. */
    public static List<Long> blocking(Clusters clusters, long pair, Answers earlier) {
        LongUnaryOperator clustersOf = any -> Pair.of(clusters.of(Pair.left(any)), clusters.of(Pair.right(any)));
        return earlier.byPair().entrySet().stream()
                .filter(answer -> answer.getValue() == Answer.DIFFERENT && answer.getKey() != pair)
                .map(Map.Entry::getKey)
                .filter(other -> clustersOf.applyAsLong(other) == clustersOf.applyAsLong(pair))
                .toList();
    }

    /** The profiles that would leave the pair's clusters if it alone were ruled the same. Clusters anew. */
    public static List<Integer> tornBy(long pair, MatchResult result, double threshold, Answers earlier, Work work) {
        Clusters before = result.clustersAt(threshold);
        Map<Long, Answer> with = new LinkedHashMap<>(earlier.byPair());
        with.put(pair, Answer.SAME);
        Clusters after = result.boundBy(new Answers(with, earlier.rules()).constraints(), work)
                .clustersAt(threshold);
        return IntStream.of(Pair.left(pair), Pair.right(pair))
                .flatMap(profile -> Arrays.stream(before.members().members(before.of(profile))))
                .filter(member -> !after.together(member, Pair.left(pair)))
                .distinct()
                .boxed()
                .toList();
    }

    private static Map<Long, Answer> into(Clusters clusters, List<Integer> rows, int[] target) {
        IntSet together = new IntOpenHashSet(target);
        together.addAll(rows);
        Map<Long, Answer> step = new LinkedHashMap<>();
        IntSet left = new IntOpenHashSet();
        tie(step, rows.get(0), target, Answer.SAME);
        for (int row : rows) {
            tie(step, rows.get(0), new int[] {row}, Answer.SAME);
            // The moved rows are tied to each other, so one of them can speak for all.
            if (left.add(clusters.of(row))) {
                tie(
                        step,
                        row,
                        Arrays.stream(clusters.members().members(clusters.of(row)))
                                .filter(other -> !together.contains(other))
                                .toArray(),
                        Answer.DIFFERENT);
            }
        }
        return step;
    }

    private static void tie(Map<Long, Answer> step, int profile, int[] others, Answer answer) {
        Arrays.stream(others)
                .filter(other -> other != profile)
                .limit(MOST_TIES)
                .forEach(other -> step.put(Pair.of(profile, other), answer));
    }
}
