package likeness.score.network;

import static likeness.score.network.Network.WIDTH;

import java.util.Arrays;

/** Runs a {@link Conditioned} network on one input set after another. One evaluator serves one thread. */
public final class Evaluator {
    private final Conditioned given;

    // The units of the last set: of each member, of their sum, and of the second layer.
    final float[][] ofMember;
    final float[] sum = new float[WIDTH];
    final float[] second = new float[WIDTH];

    Evaluator(Conditioned given) {
        this.given = given;
        this.ofMember = new float[given.shift.length][WIDTH];
    }

    public float of(InputSet set) {
        Network network = given.network;
        Arrays.fill(sum, 0);
        for (int index = 0; index < set.members(); index++) {
            int member = set.member(index);
            float[] units = ofMember[member];
            float[] scale = given.scale[member];
            System.arraycopy(given.shift[member], 0, units, 0, WIDTH);
            network.addRows(Network.INPUTS, set.inputs, set.values, set.start(index), set.end(index), units);
            for (int unit = 0; unit < WIDTH; unit++) {
                units[unit] = rectified(units[unit]);
                sum[unit] += scale[unit] * units[unit];
            }
        }
        return outputOf(sum);
    }

    /** What the last set would have given without one of its members. */
    public float without(int member) {
        float[] rest = sum.clone();
        for (int unit = 0; unit < WIDTH; unit++) {
            rest[unit] -= given.scale[member][unit] * ofMember[member][unit];
        }
        return outputOf(rest);
    }

    private float outputOf(float[] pooled) {
        Network network = given.network;
        System.arraycopy(given.secondShift, 0, second, 0, WIDTH);
        network.addRows(Network.SECOND, Conditioned.UNITS, pooled, 0, WIDTH, second);
        rectify(second);
        return given.outputShift
                + network.dot(Network.OUTPUT_OF_SUM, pooled)
                + network.dot(Network.OUTPUT_OF_SECOND, second);
    }

    static void rectify(float[] units) {
        for (int unit = 0; unit < WIDTH; unit++) {
            units[unit] = rectified(units[unit]);
        }
    }

    /** The greater of the value and 0, without the cost of {@link Math#max}'s care for NaN. */
    private static float rectified(float value) {
        return (value + Math.abs(value)) * 0.5f;
    }
}
