package likeness.score.evidence;

/** Where each weight stands in a chromosome: the whole profile's features, each field's, and then those of words. */
public record FeatureLayout(int fields) {
    /** The field number that stands for the whole profile. Its {@link Feature#BOTH_PRESENT} is the model's bias. */
    public static final int WHOLE_PROFILE = -1;

    /** Frequent words share this many features, by their hash, so that a model holds no word of the training data. */
    static final int WORD_FEATURES = 4096;

    public int size() {
        return firstWordFeature() + WORD_FEATURES;
    }

    public int indexOf(int field, Feature feature) {
        return (field + 1) * Feature.COUNT + feature.ordinal();
    }

    public int firstWordFeature() {
        return (fields + 1) * Feature.COUNT;
    }

    /** The field of a feature, or {@link #WHOLE_PROFILE}, which the features of words belong to as well. */
    public int fieldOf(int index) {
        return index < firstWordFeature() ? index / Feature.COUNT - 1 : WHOLE_PROFILE;
    }
}
