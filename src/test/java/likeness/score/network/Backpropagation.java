package likeness.score.network;

import static likeness.score.network.Network.WIDTH;

/** Sums the gradient of the log-loss over input sets that share their descriptors. */
final class Backpropagation {
    /** Log-odds beyond these gain next to nothing where they are right, and on an unusual list they may be wrong. */
    private static final double SURE = 10;

    private static final double EXCESS_COST = 0.002;

    private final Network network;
    private final float[] gradient;
    private final float[][] descriptors;
    private final Conditioned given;
    private final Evaluator evaluator;

    // The slope of the loss at each value that the descriptors gave, summed over the sets.
    private final float[][] atShift;
    private final float[][] atScale;
    private final float[] atSecondShift = new float[WIDTH];
    private float atOutputShift;

    private final float[] atSecond = new float[WIDTH];
    private final float[] atSum = new float[WIDTH];
    private final float[] atMember = new float[WIDTH];

    /** The gradient has a place for each weight, and is added to. */
    Backpropagation(Network network, float[][] descriptors, float[] gradient) {
        this.network = network;
        this.gradient = gradient;
        this.descriptors = descriptors;
        this.given = network.given(descriptors);
        this.evaluator = given.evaluator();
        this.atShift = new float[descriptors.length][WIDTH];
        this.atScale = new float[descriptors.length][WIDTH];
    }

    void add(Example example) {
        InputSet set = example.inputs();
        float output = evaluator.of(set);
        double chance = 1 / (1 + Math.exp(-example.offset() - output));
        double excess = Math.signum(output) * Math.max(0, Math.abs(output) - SURE);
        float slope = (float) (example.weight() * (chance - example.target()) + EXCESS_COST * excess);
        atOutputShift += slope;
        addToRow(Network.OUTPUT_OF_SUM, slope, evaluator.sum);
        addToRow(Network.OUTPUT_OF_SECOND, slope, evaluator.second);
        for (int unit = 0; unit < WIDTH; unit++) {
            atSecond[unit] = Math.signum(evaluator.second[unit]) * slope * weight(Network.OUTPUT_OF_SECOND, unit);
            atSecondShift[unit] += atSecond[unit];
        }
        for (int unit = 0; unit < WIDTH; unit++) {
            atSum[unit] = slope * weight(Network.OUTPUT_OF_SUM, unit) + network.dot(Network.SECOND + unit, atSecond);
            addToRow(Network.SECOND + unit, evaluator.sum[unit], atSecond);
        }
        for (int index = 0; index < set.members(); index++) {
            addMember(set, index);
        }
    }

    /** Passes the summed slopes on to the weights that read the descriptors. */
    void finish() {
        float[] atEmbedding = new float[WIDTH];
        addToRow(Network.OUTPUT_SHIFT, atOutputShift, given.embedding[0]);
        for (int member = 0; member < descriptors.length; member++) {
            for (int unit = 0; unit < WIDTH; unit++) {
                atEmbedding[unit] = given.embedding[member][unit] > 0 ? throughEmbedding(member, unit) : 0;
            }
            for (int i = 0; i < descriptors[member].length; i++) {
                if (descriptors[member][i] != 0) {
                    addToRow(network.firstDescriptor() + i, descriptors[member][i], atEmbedding);
                }
            }
        }
    }

    private void addMember(InputSet set, int index) {
        int member = set.member(index);
        float[] units = evaluator.ofMember[member];
        float[] scale = given.scale[member];
        float[] ofScale = atScale[member];
        float[] ofShift = atShift[member];
        for (int unit = 0; unit < WIDTH; unit++) {
            ofScale[unit] += atSum[unit] * units[unit];
            int isOn = -Float.floatToRawIntBits(units[unit]) >>> 31;
            atMember[unit] = isOn * atSum[unit] * scale[unit];
            ofShift[unit] += atMember[unit];
        }
        for (int i = set.start(index); i < set.end(index); i++) {
            addToRow(Network.INPUTS + set.inputs[i], set.values[i], atMember);
        }
    }

    private float throughEmbedding(int member, int unit) {
        float value = given.embedding[member][unit];
        addToRow(Network.SHIFT + unit, value, atShift[member]);
        addToRow(Network.SCALE + unit, value, atScale[member]);
        float slope =
                network.dot(Network.SHIFT + unit, atShift[member]) + network.dot(Network.SCALE + unit, atScale[member]);
        if (member == 0) {
            addToRow(Network.SECOND_SHIFT + unit, value, atSecondShift);
            slope += network.dot(Network.SECOND_SHIFT + unit, atSecondShift)
                    + atOutputShift * weight(Network.OUTPUT_SHIFT, unit);
        }
        return slope;
    }

    private float weight(int row, int unit) {
        return network.weights[row * WIDTH + unit];
    }

    private void addToRow(int row, float factor, float[] units) {
        for (int unit = 0; unit < WIDTH; unit++) {
            gradient[row * WIDTH + unit] += factor * units[unit];
        }
    }
}
