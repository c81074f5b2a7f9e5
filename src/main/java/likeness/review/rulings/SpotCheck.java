package likeness.review.rulings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.truth.Answer;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/**
 * Random pairs for the user to judge, which tell how many matches are right and how many were missed. Their answers are
 * ordinary rulings.
 *
 * @param sample of the pairs that share a cluster, each with the same chance
 * @param apart samples of the pairs that were compared and do not, the best scores first
 */
public record SpotCheck(List<Ruling> sample, List<Stratum> apart) {
    public static final SpotCheck NONE = new SpotCheck(List.of(), List.of());
    public static final double CONFIDENCE = 0.95;

    private static final int MATCHED_PAIRS = 50;

    /** A sample from one of the {@link Strata}, which holds {@code size} pairs. */
    public record Stratum(long size, boolean near, List<Ruling> sample) {
        public Stratum {
            sample = List.copyOf(sample);
            if (size < sample.size()) {
                throw new IllegalArgumentException("A sample of " + sample.size() + " from " + size + " pairs");
            }
        }
    }

    /**
     * The verdicts so far. Those that the user was unsure of count for neither side.
     *
     * @param right like {@code wrong} and {@code unsure}, counts matched pairs only
     * @param open the {@link Pair}s still to judge, of both sorts, in an order that does not tell which is which
     */
    public record Tally(int right, int wrong, int unsure, Optional<MissedMatches> missed, List<Long> open) {
        public int judged() {
            return right + wrong;
        }

        public double precision() {
            return (double) right / judged();
        }

        /** The Clopper-Pearson interval of the precision, which holds even for a small sample with few mistakes. */
        public Interval interval() {
            return BinomialConfidenceInterval.CLOPPER_PEARSON.fromErrorRate(judged(), right, 1 - CONFIDENCE);
        }
    }

    public SpotCheck {
        sample = List.copyOf(sample);
        apart = List.copyOf(apart);
    }

    /** Draws from the clusters at a threshold. It sorts the links, so keep it off the UI thread. */
    public static SpotCheck draw(
            ScoredPairs links, Clusters clusters, double threshold, long seed, ProfileFinder finder) {
        SplittableRandom random = new SplittableRandom(seed);
        return new SpotCheck(
                unanswered(drawMatched(clusters, MATCHED_PAIRS, random).stream(), finder),
                Strata.draw(links, clusters, threshold, random).stream()
                        .map(drawn -> new Stratum(
                                drawn.size(),
                                drawn.isNear(),
                                unanswered(Arrays.stream(drawn.pairs()).boxed(), finder)))
                        .toList());
    }

    /** This many different {@link Pair}s that share a cluster, or all there are, each with the same chance. */
    static Set<Long> drawMatched(Clusters clusters, int size, SplittableRandom random) {
        Groups members = clusters.members();
        int[] shared = IntStream.range(0, members.count())
                .filter(cluster -> members.size(cluster) > 1)
                .toArray();
        long[] pairsUpTo = Arrays.stream(shared)
                .mapToLong(cluster -> Pair.countAmong(members.size(cluster)))
                .toArray();
        for (int i = 1; i < pairsUpTo.length; i++) {
            pairsUpTo[i] += pairsUpTo[i - 1];
        }
        long pairs = members.pairsWithin();
        Set<Long> drawn = new LinkedHashSet<>();
        while (drawn.size() < Math.min(size, pairs)) {
            int found = Arrays.binarySearch(pairsUpTo, 1 + random.nextLong(pairs));
            int cluster = shared[found < 0 ? -found - 1 : found];
            int first = random.nextInt(members.size(cluster));
            int second = (first + 1 + random.nextInt(members.size(cluster) - 1)) % members.size(cluster);
            drawn.add(Pair.of(members.member(cluster, first), members.member(cluster, second)));
        }
        return drawn;
    }

    public Tally tally(Answers answers, ProfileFinder finder) {
        List<Ruling> all = Stream.concat(sample.stream(), apart.stream().flatMap(each -> each.sample().stream()))
                .toList();
        // The same shuffle each time mixes the two sorts, and keeps the verdicts at any point a random sample of each.
        List<Long> shuffled = new ArrayList<>(Ruling.found(all, finder).keySet());
        Collections.shuffle(shuffled, new Random(shuffled.hashCode()));
        List<Long> open = shuffled.stream()
                .filter(pair -> !answers.byPair().containsKey(pair))
                .toList();
        List<Answer> given = verdicts(sample, answers, finder);
        return new Tally(
                Collections.frequency(given, Answer.SAME),
                Collections.frequency(given, Answer.DIFFERENT),
                Collections.frequency(given, Answer.UNKNOWN),
                MissedMatches.of(
                        apart.stream().map(each -> count(each, answers, finder)).toList(), CONFIDENCE),
                open);
    }

    private static MissedMatches.Count count(Stratum stratum, Answers answers, ProfileFinder finder) {
        List<Answer> given = verdicts(stratum.sample(), answers, finder);
        int matches = Collections.frequency(given, Answer.SAME);
        return new MissedMatches.Count(
                stratum.size(), stratum.near(), matches + Collections.frequency(given, Answer.DIFFERENT), matches);
    }

    private static List<Answer> verdicts(List<Ruling> pairs, Answers answers, ProfileFinder finder) {
        return Ruling.found(pairs, finder).keySet().stream()
                .map(answers.byPair()::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<Ruling> unanswered(Stream<Long> pairs, ProfileFinder finder) {
        return pairs.map(pair -> Ruling.of(finder, pair, Answer.UNKNOWN, false)).toList();
    }
}
