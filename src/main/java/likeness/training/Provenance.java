package likeness.training;

import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import likeness.profile.Dataset;
import likeness.profile.Signature;

/**
 * How a model was made, so that it can be made again.
 *
 * @param dataHash of the training profiles' facts, in any order and file format
 * @param version of Likeness
 * @param signatures what the values of each label were like
 */
public record Provenance(
        Settings settings, String dataHash, int profiles, String version, Map<String, Signature> signatures) {
    public static Provenance of(Settings settings, Dataset dataset) {
        return new Provenance(settings, hashOf(dataset), dataset.size(), currentVersion(), dataset.signatures());
    }

    /** Whether the model was made from these facts. */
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
