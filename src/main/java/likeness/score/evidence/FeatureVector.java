package likeness.score.evidence;

/** The features that one pair switches on, each with its value. A buffer, filled again for each pair. */
public final class FeatureVector {
    /** A feature that is itself log-odds is divided by this, so that all features are about as large. */
    public static final float LOG_ODDS_UNIT = 4;

    private final int[] features;
    private final float[] values;
    private int size;

    FeatureVector(int capacity) {
        features = new int[capacity + 1];
        values = new float[capacity + 1];
    }

    public int size() {
        return size;
    }

    public int feature(int index) {
        return features[index];
    }

    public float value(int index) {
        return values[index];
    }

    /** The value of one feature, or 0. */
    public float valueOf(int feature) {
        for (int i = 0; i < size; i++) {
            if (features[i] == feature) {
                return values[i];
            }
        }
        return 0;
    }

    public double dot(double[] weights) {
        return dot(features, values, size, weights);
    }

    /** The sum of the first values, each times its weight. Two running sums keep the additions from queueing. */
    public static double dot(int[] indexes, float[] values, int count, double[] weights) {
        double even = 0;
        double odd = 0;
        int i = 0;
        for (; i + 1 < count; i += 2) {
            even += weights[indexes[i]] * values[i];
            odd += weights[indexes[i + 1]] * values[i + 1];
        }
        return even + odd + (i < count ? weights[indexes[i]] * values[i] : 0);
    }

    void clear() {
        size = 0;
    }

    /** Adds a feature whose value is above 0, and drops any other. */
    void add(int feature, float value) {
        features[size] = feature;
        values[size] = value;
        size += -Float.floatToRawIntBits(value + 0f) >>> 31;
    }

    void addSigned(int feature, float value) {
        features[size] = feature;
        values[size++] = value;
    }
}
