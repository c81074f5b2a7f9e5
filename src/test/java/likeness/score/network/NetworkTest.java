package likeness.score.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.pairs.Logistic;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static final Network.Shape SHAPE = new Network.Shape(List.of("a", "b", "c"), List.of("one", "flip"));
    private static final float[][] DESCRIPTORS = {{1, 0.3f}, {1, -0.8f}, {1, 0.5f}};

    private static Network random(long seed) {
        Network network = new Network(SHAPE);
        Random random = new Random(seed);
        for (int i = 0; i < network.weights.length; i++) {
            network.weights[i] = (float) (0.15 * random.nextGaussian());
        }
        return network;
    }

    /** Each of these members has the first two inputs, with values that the seed draws. */
    private static InputSet set(long seed, int... members) {
        InputSet set = new InputSet();
        set.clear(2 * members.length);
        for (int member : members) {
            Random random = new Random(seed + 1000L * member);
            set.add(0, random.nextFloat());
            set.add(1, random.nextFloat());
            set.endMember(member);
        }
        return set;
    }

    private static float output(Network network, InputSet set) {
        return network.given(DESCRIPTORS).evaluator().of(set);
    }

    @Property(tries = 20, seed = "1")
    void theOrderOfTheMembersMakesNoDifference(@ForAll long seed) {
        assertThat(output(random(seed), set(seed, 2, 0, 1)))
                .isCloseTo(output(random(seed), set(seed, 0, 1, 2)), within(1e-5f));
    }

    @Property(tries = 20, seed = "1")
    void aMemberCanBeTakenOutAfterwards(@ForAll long seed) {
        Evaluator evaluator = random(seed).given(DESCRIPTORS).evaluator();
        evaluator.of(set(seed, 0, 1, 2));

        assertThat(evaluator.without(1)).isCloseTo(output(random(seed), set(seed, 0, 2)), within(1e-5f));
    }

    @Property(tries = 20, seed = "1")
    void theGradientIsThatOfFiniteDifferences(@ForAll long seed) {
        Network network = random(seed);
        InputSet set = set(seed, 0, 1, 2);
        float[] gradient = new float[network.weights.length];
        Backpropagation pass = new Backpropagation(network, DESCRIPTORS, gradient);
        pass.add(new Example(set, 0.4f, 1, 1));
        pass.finish();

        // Along the gradient itself, the slope is its length. A wrong or missing part would change that.
        double length = Math.sqrt(IntStream.range(0, gradient.length)
                .mapToDouble(i -> gradient[i] * gradient[i])
                .sum());
        DoubleUnaryOperator lossAt = distance -> {
            Network moved = random(seed);
            for (int i = 0; i < gradient.length; i++) {
                moved.weights[i] += (float) (distance * gradient[i] / length);
            }
            return Math.log1p(Math.exp(-0.4 - output(moved, set)));
        };
        assertThat((lossAt.applyAsDouble(1e-3) - lossAt.applyAsDouble(-1e-3)) / 2e-3)
                .isCloseTo(length, within(0.02 * length));
    }

    @Test
    void itLearnsWhatAnInputMeansUnderEachDescriptor() {
        List<NetworkTrainer.Lesson> lessons = Stream.of(-1, 1)
                .map(flip -> new NetworkTrainer.Lesson(
                        new float[][] {{1, flip}},
                        List.of(
                                new Example(only(0), 0, flip > 0 ? 1 : 0, 1),
                                new Example(only(1), 0, flip > 0 ? 0 : 1, 1)),
                        1))
                .toList();

        Network network = NetworkTrainer.fit(SHAPE, lessons, 200, 1);

        for (NetworkTrainer.Lesson lesson : lessons) {
            for (Example example : lesson.examples()) {
                assertThat(Logistic.of(
                                network.given(lesson.descriptors()).evaluator().of(example.inputs())))
                        .isCloseTo(example.target(), within(0.05));
            }
        }
    }

    @Test
    void storedWeightsFindTheirInputsByName() throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        random(1).write(new DataOutputStream(stored));
        Function<List<String>, Network.Shape> withInputs = inputs -> new Network.Shape(inputs, SHAPE.descriptors());

        Network later = Network.read(stream(stored), withInputs.apply(List.of("new", "c", "a", "b")));

        assertThat(output(later, only(2))).isEqualTo(output(random(1), only(0)));
        assertThatThrownBy(() -> Network.read(stream(stored), withInputs.apply(List.of("a", "b"))))
                .hasMessageContaining("input c");
    }

    private static DataInputStream stream(ByteArrayOutputStream stored) {
        return new DataInputStream(new ByteArrayInputStream(stored.toByteArray()));
    }

    private static InputSet only(int input) {
        InputSet set = new InputSet();
        set.clear(1);
        set.add(input, 1);
        set.endMember(0);
        return set;
    }
}
