package likeness.learn;

import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import likeness.schema.Signature;
import likeness.store.Dataset;

/**
 * How a model was made, so that it can be made again.
 *
 * @param dataHash of the training profiles' values, in any order and file format
 * @param version of Likeness
 * @param signatures what the values of each field were like
 */
public record Provenance(
        Settings settings, String dataHash, int profiles, String version, Map<String, Signature> signatures) {
    public static Provenance of(Settings settings, Dataset dataset) {
        return new Provenance(settings, hashOf(dataset), dataset.size(), currentVersion(), Signature.ofFields(dataset));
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
