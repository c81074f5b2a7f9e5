package likeness.ga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;

class WeightVariationTest {
    private final RandomGenerator random = new SplittableRandom(1);

    private double[] child(double alpha, double chance, double[] first, double[] second) {
        return new WeightVariation(Crossover.arithmetic(alpha), alpha, Mutation.MULTIPLY, chance, 0.8, 0, 1)
                .mate(Weights.of(first), Weights.of(second), random)
                .get(0)
                .genes();
    }

    @Test
    void aChildIsTheWeightedMeanOfItsParentsWhichStayAsTheyWere() {
        double[] first = {1, 0.5};
        assertThat(child(0.25, 0, first, new double[] {0, 1})).containsExactly(0.25, 0.875);
        child(1, 1, first, first);
        assertThat(first).containsExactly(1, 0.5);
    }

    @Test
    void childrenMutateByTheChance() {
        double[] parent = {0.5};
        long mutated = IntStream.range(0, 10_000)
                .filter(i -> child(0.5, 0.75, parent, parent)[0] != 0.5)
                .count();
        assertThat(mutated).isBetween(7_350L, 7_650L);
    }

    @Test
    void eachWeightDrawsItsOwnUniformFactor() {
        double[] parent = new double[2000];
        Arrays.fill(parent, 0.5);
        assertThat(KolmogorovSmirnovTest.withDefaults()
                        .test(
                                child(0.5, 1, parent, parent),
                                UniformContinuousDistribution.of(0.1, 0.9)::cumulativeProbability)
                        .getPValue())
                .isGreaterThan(0.01);
    }

    @Test
    void weightsAreClampedToTheirRange() {
        double[] parent = new double[100];
        Arrays.fill(parent, 0.9);
        assertThat(Arrays.stream(child(0.5, 1, parent, parent)).max()).hasValue(1);
    }
}
