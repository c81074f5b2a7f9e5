package likeness.model.evidence;

/** The genes that one pair switches on, each with its value. A buffer, filled again for each pair. */
public final class Features {
    private final int[] genes;
    private final float[] values;
    private int size;

    Features(int capacity) {
        genes = new int[capacity + 1];
        values = new float[capacity + 1];
    }

    public int size() {
        return size;
    }

    public int gene(int index) {
        return genes[index];
    }

    public float value(int index) {
        return values[index];
    }

    public double dot(double[] weights) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += weights[genes[i]] * values[i];
        }
        return sum;
    }

    void clear() {
        size = 0;
    }

    /** Adds a gene whose value is above 0, and drops any other. */
    void add(int gene, float value) {
        genes[size] = gene;
        values[size] = value;
        size += -Float.floatToRawIntBits(value + 0f) >>> 31;
    }

    void addSigned(int gene, float value) {
        genes[size] = gene;
        values[size++] = value;
    }
}
