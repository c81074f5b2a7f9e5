package likeness.score.network;

import static likeness.score.network.Network.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A {@link Network} with its descriptors worked in, once for any number of input sets. Safe to use from any thread. */
public final class Conditioned {
    static final int[] UNITS = IntStream.range(0, WIDTH).toArray();

    final Network network;

    // For each member: what its descriptors come to, and how that shifts and scales its layer.
    final float[][] embedding;
    final float[][] shift;
    final float[][] scale;

    final float[] secondShift = new float[WIDTH];
    final float outputShift;

    Conditioned(Network network, float[][] descriptors) {
        this.network = network;
        embedding = new float[descriptors.length][WIDTH];
        shift = new float[descriptors.length][WIDTH];
        scale = new float[descriptors.length][WIDTH];
        int[] rows = IntStream.range(0, descriptors[0].length).toArray();
        for (int member = 0; member < descriptors.length; member++) {
            network.addRows(network.firstDescriptor(), rows, descriptors[member], 0, rows.length, embedding[member]);
            Evaluator.rectify(embedding[member]);
            network.addRows(Network.SHIFT, UNITS, embedding[member], 0, WIDTH, shift[member]);
            Arrays.fill(scale[member], 1);
            network.addRows(Network.SCALE, UNITS, embedding[member], 0, WIDTH, scale[member]);
        }
        network.addRows(Network.SECOND_SHIFT, UNITS, embedding[0], 0, WIDTH, secondShift);
        outputShift = network.dot(Network.OUTPUT_SHIFT, embedding[0]);
    }

    public Evaluator evaluator() {
        return new Evaluator(this);
    }
}
