package likeness.review.rulings;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** A random sample of the pairs that share a cluster, for the user to judge. Their answers are ordinary rulings. */
public record SpotCheck(List<Ruling> sample) {
    public static final SpotCheck NONE = new SpotCheck(List.of());
    public static final double CONFIDENCE = 0.95;

    /** The verdicts so far. Those that the user was unsure of count for neither side. */
    public record Tally(int right, int wrong, int unsure, List<Long> open) {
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
    }

    /** Draws this many different pairs, or all there are, each with the same chance. */
    public static SpotCheck draw(Clusters clusters, int size, long seed, ProfileFinder finder) {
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
        SplittableRandom random = new SplittableRandom(seed);
        Set<Long> drawn = new LinkedHashSet<>();
        while (drawn.size() < Math.min(size, pairs)) {
            int found = Arrays.binarySearch(pairsUpTo, 1 + random.nextLong(pairs));
            int cluster = shared[found < 0 ? -found - 1 : found];
            int first = random.nextInt(members.size(cluster));
            int second = (first + 1 + random.nextInt(members.size(cluster) - 1)) % members.size(cluster);
            drawn.add(Pair.of(members.member(cluster, first), members.member(cluster, second)));
        }
        return new SpotCheck(drawn.stream()
                .map(pair -> Ruling.of(finder, pair, Answer.UNKNOWN))
                .toList());
    }

    public Tally tally(Answers answers, ProfileFinder finder) {
        Set<Long> pairs = Ruling.found(sample, finder).keySet();
        List<Answer> given = pairs.stream()
                .map(answers.byPair()::get)
                .filter(Objects::nonNull)
                .toList();
        return new Tally(
                Collections.frequency(given, Answer.SAME),
                Collections.frequency(given, Answer.DIFFERENT),
                Collections.frequency(given, Answer.UNKNOWN),
                pairs.stream()
                        .filter(pair -> !answers.byPair().containsKey(pair))
                        .toList());
    }
}
