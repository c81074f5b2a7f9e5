package likeness.score.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import likeness.compare.types.Finding;

/**
 * Where each weight stands in a chromosome: the whole profile's, each field's, and then those of words. A field has a
 * weight for each {@link Feature}, and then one for each {@link Finding}.
 */
public record FeatureLayout(int fields) {
    /** The field number that stands for the whole profile. Its {@link Feature#BOTH_PRESENT} is the model's bias. */
    static final int WHOLE_PROFILE = -1;

    /** Frequent words share this many features, by their hash, so that a model holds no word of the training data. */
    static final int WORD_FEATURES = 4096;

    /** The names of one field's weights, as files spell them. */
    static final List<String> NAMES = Stream.concat(
                    Arrays.stream(Feature.values()).map(Enum::name),
                    Arrays.stream(Finding.values()).map(finding -> "found_" + finding.name()))
            .map(name -> name.toLowerCase(Locale.ROOT))
            .toList();

    static final int PER_FIELD = NAMES.size();

    public int size() {
        return firstWordFeature() + WORD_FEATURES;
    }

    public int indexOf(int field, Feature feature) {
        return (field + 1) * PER_FIELD + feature.ordinal();
    }

    /** The chromosome that leaves all to the prior. */
    public double[] priorAlone() {
        double[] chromosome = new double[size()];
        chromosome[indexOf(WHOLE_PROFILE, Feature.PRIOR)] = FeatureVector.LOG_ODDS_UNIT;
        return chromosome;
    }

    int firstWordFeature() {
        return (fields + 1) * PER_FIELD;
    }

    /** The field of a weight, or {@code -1} for the whole profile, which the weights of words belong to as well. */
    public int fieldOf(int index) {
        return index < firstWordFeature() ? index / PER_FIELD - 1 : WHOLE_PROFILE;
    }
}
