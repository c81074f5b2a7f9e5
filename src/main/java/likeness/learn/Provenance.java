package likeness.learn;

import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import likeness.schema.Signature;
import likeness.store.Dataset;

/**
 * How a model was made, so that it can be made again.
 *
 * @param settings of the genetic algorithm; empty for a model learned with no labels, which runs none
 * @param dataHash of the training profiles' values, in any order and file format
 * @param version of Likeness
 * @param signatures what the values of each field were like
 */
public record Provenance(
        Optional<Settings> settings, String dataHash, int profiles, String version, Map<String, Signature> signatures) {
    /** Describes the data, which takes a pass over a sample of it. */
    public static Provenance of(Dataset dataset) {
        return new Provenance(
                Optional.empty(), hashOf(dataset), dataset.size(), currentVersion(), Signature.ofFields(dataset));
    }

    public Provenance withSettings(Settings used) {
        return new Provenance(Optional.of(used), dataHash, profiles, version, signatures);
    }

    /** Whether the model was made from these values. */
    public boolean describes(Dataset dataset) {
        return dataHash.equals(hashOf(dataset));
    }

    private static String hashOf(Dataset dataset) {
        return HexFormat.of().toHexDigits(dataset.fingerprint());
    }

    public static String currentVersion() {
        return Objects.requireNonNullElse(Provenance.class.getPackage().getImplementationVersion(), "development");
    }
}
