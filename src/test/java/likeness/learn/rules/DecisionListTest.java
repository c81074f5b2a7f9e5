package likeness.learn.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DecisionListTest {
    private static final int CLASSES = 3;
    private static final Alphabet ALPHABET = new Alphabet(List.of(
            Alphabet.categories(2),
            Alphabet.categories(3),
            List.of(new Alphabet.Span(0, 0), new Alphabet.Span(0, 1), new Alphabet.Span(1, 2))));

    @Property(tries = 100, seed = "1")
    void packedSamplesCountAsRowByRow(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        SampleCounter counter = counter(random);
        DecisionList list = list(counter, random);
        int[][] counts = new int[list.size() + 1][CLASSES];
        counter.counts()
                .forEach((sample, count) -> counts[
                        IntStream.rangeClosed(0, list.size())
                                .filter(slot -> ALPHABET.fits(list.rule(slot), sample.codes()))
                                .findFirst()
                                .orElseThrow()][
                        sample.outcome()] += count);
        for (int slot = 0; slot <= list.size(); slot++) {
            for (int outcome = 0; outcome < CLASSES; outcome++) {
                assertThat(list.count(slot, outcome)).isEqualTo(counts[slot][outcome]);
            }
        }
    }

    @Property(tries = 200, seed = "2")
    void anOfferGainsWhatTheListThenSaves(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        DecisionList list = list(counter(random), random);
        DecisionList.Offer offer = list.offer(rule(random));
        if (offer.saved() > 0) {
            assertThat(list.bits() - list.with(offer.rule(), offer.place()).bits())
                    .isCloseTo(offer.gain(), within(1e-6));
        }
    }

    @Property(tries = 50, seed = "3")
    void pruningAddsNeitherBitsNorErrors(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        DecisionList list = list(counter(random), random);
        assertThat(Pruning.byBits(list, 10).bits()).isLessThanOrEqualTo(list.bits());
        assertThat(Pruning.byBits(list, 1).size()).isLessThanOrEqualTo(1);
        assertThat(Pruning.byErrors(list).errors()).isLessThanOrEqualTo(list.errors());
    }

    private static SampleCounter counter(RandomGenerator random) {
        SampleCounter counter = new SampleCounter();
        for (int row = random.nextInt(400); row >= 0; row--) {
            int[] codes = {random.nextInt(2), random.nextInt(-1, 3), random.nextInt(3)};
            counter.add(codes, random.nextInt(4) == 0 ? random.nextInt(CLASSES) : (codes[0] + codes[2]) % CLASSES);
        }
        return counter;
    }

    private static DecisionList list(SampleCounter counter, RandomGenerator random) {
        return new DecisionList(
                new Samples(ALPHABET, CLASSES, counter, 1, rule -> true),
                Stream.generate(() -> rule(random)).limit(4).toList());
    }

    private static Rule rule(RandomGenerator random) {
        return new Rule(
                IntStream.range(0, 3)
                        .map(attribute -> random.nextInt(Rule.ANY, ALPHABET.size(attribute)))
                        .toArray(),
                0,
                0);
    }
}
