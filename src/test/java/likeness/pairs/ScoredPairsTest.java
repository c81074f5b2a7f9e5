package likeness.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScoredPairsTest {
    /** Among the scores are ties, neighbours in the last digit, and 0. */
    @Property(tries = 60, seed = "1")
    void ordersAsAStableSortDoes(
            @ForAll long seed, @ForAll @IntRange(max = 4000) int size, @ForAll @IntRange(min = 1, max = 50) int kinds) {
        Random random = new Random(seed);
        double[] scores = IntStream.range(0, size)
                .mapToDouble(i -> switch (random.nextInt(3)) {
                    case 0 -> random.nextDouble();
                    case 1 -> random.nextInt(kinds + 1) / (double) kinds;
                    default -> 0.3 + random.nextInt(kinds) * (random.nextBoolean() ? 1e-16 : 2e-9);
                })
                .toArray();

        assertThat(ScoredPairs.highestFirst(scores))
                .isEqualTo(IntStream.range(0, size)
                        .boxed()
                        .sorted(Comparator.comparingDouble(i -> -scores[i]))
                        .mapToInt(Integer::intValue)
                        .toArray());
    }
}
