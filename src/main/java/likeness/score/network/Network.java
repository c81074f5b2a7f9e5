package likeness.score.network;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The weights of a Deep Sets network (Zaheer et al. 2017) that gives one number for an {@link InputSet}. Each member's
 * inputs pass through one shared layer, the results are summed, and a second layer reads the sum. What a member is like
 * is told by its descriptors, which shift and scale its layer (FiLM, Perez et al. 2018). Member 0 stands for the whole
 * set, and its descriptors also shift the second layer.
 *
 * <p>Every layer has {@link #WIDTH} units, so all weights are rows of that length in one array.
 */
public final class Network {
    public static final int WIDTH = 32;

    // The first row of each block. Those of the inputs and descriptors follow them.
    static final int SHIFT = 0;
    static final int SCALE = WIDTH;
    static final int SECOND = 2 * WIDTH;
    static final int SECOND_SHIFT = 3 * WIDTH;
    static final int OUTPUT_OF_SECOND = 4 * WIDTH;
    static final int OUTPUT_OF_SUM = OUTPUT_OF_SECOND + 1;
    static final int OUTPUT_SHIFT = OUTPUT_OF_SUM + 1;
    static final int INPUTS = OUTPUT_SHIFT + 1;

    /** The names of what the network is given, by number. Stored weights are found by name. */
    public record Shape(List<String> inputs, List<String> descriptors) {}

    final float[] weights;
    private final Shape shape;

    /** A network whose weights are all 0. */
    Network(Shape shape) {
        this.shape = shape;
        this.weights =
                new float[(INPUTS + shape.inputs().size() + shape.descriptors().size()) * WIDTH];
    }

    /** Reads what {@link #write} wrote. An input or descriptor that is newer than the weights has no effect. */
    public static Network read(DataInputStream in, Shape shape) throws IOException {
        Network network = new Network(shape);
        network.readRows(in, 0, INPUTS);
        network.readNamed(in, shape.inputs(), INPUTS);
        network.readNamed(in, shape.descriptors(), network.firstDescriptor());
        return network;
    }

    public void write(DataOutputStream out) throws IOException {
        writeRows(out, 0, INPUTS);
        writeNamed(out, shape.inputs(), INPUTS);
        writeNamed(out, shape.descriptors(), firstDescriptor());
    }

    /** The network for sets whose members have these descriptors, by member. */
    public Conditioned given(float[][] descriptors) {
        return new Conditioned(this, descriptors);
    }

    int firstDescriptor() {
        return INPUTS + shape.inputs().size();
    }

    /**
     * Adds rows, each times its factor, to {@link #WIDTH} sums. Eight sums at a time stay in registers, which for rows
     * this short is several times as fast as the loop that the compiler would vectorise.
     */
    void addRows(int firstRow, int[] rows, float[] factors, int from, int to, float[] sums) {
        float[] w = weights;
        for (int unit = 0; unit < WIDTH; unit += 8) {
            float s0 = sums[unit];
            float s1 = sums[unit + 1];
            float s2 = sums[unit + 2];
            float s3 = sums[unit + 3];
            float s4 = sums[unit + 4];
            float s5 = sums[unit + 5];
            float s6 = sums[unit + 6];
            float s7 = sums[unit + 7];
            for (int i = from; i < to; i++) {
                int at = (firstRow + rows[i]) * WIDTH + unit;
                float factor = factors[i];
                s7 += factor * w[at + 7];
                s0 += factor * w[at];
                s1 += factor * w[at + 1];
                s2 += factor * w[at + 2];
                s3 += factor * w[at + 3];
                s4 += factor * w[at + 4];
                s5 += factor * w[at + 5];
                s6 += factor * w[at + 6];
            }
            sums[unit] = s0;
            sums[unit + 1] = s1;
            sums[unit + 2] = s2;
            sums[unit + 3] = s3;
            sums[unit + 4] = s4;
            sums[unit + 5] = s5;
            sums[unit + 6] = s6;
            sums[unit + 7] = s7;
        }
    }

    float dot(int row, float[] units) {
        float even = 0;
        float odd = 0;
        for (int unit = 0; unit < WIDTH; unit += 2) {
            even += weights[row * WIDTH + unit] * units[unit];
            odd += weights[row * WIDTH + unit + 1] * units[unit + 1];
        }
        return even + odd;
    }

    private void readNamed(DataInputStream in, List<String> names, int firstRow) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            String name = in.readUTF();
            if (!names.contains(name)) {
                throw new IOException("the network needs the input " + name + ", which nothing measures");
            }
            readRows(in, firstRow + names.indexOf(name), 1);
        }
    }

    private void readRows(DataInputStream in, int first, int count) throws IOException {
        ByteBuffer.wrap(in.readNBytes(count * WIDTH * Float.BYTES))
                .asFloatBuffer()
                .get(weights, first * WIDTH, count * WIDTH);
    }

    private void writeNamed(DataOutputStream out, List<String> names, int firstRow) throws IOException {
        out.writeInt(names.size());
        for (int i = 0; i < names.size(); i++) {
            out.writeUTF(names.get(i));
            writeRows(out, firstRow + i, 1);
        }
    }

    private void writeRows(DataOutputStream out, int first, int count) throws IOException {
        for (int i = first * WIDTH; i < (first + count) * WIDTH; i++) {
            out.writeFloat(weights[i]);
        }
    }
}
