package likeness.training;

import java.util.HexFormat;
import java.util.Objects;
import likeness.profile.Dataset;

/**
 * How a model was made, so that it can be made again.
 *
 * @param dataHash of the training profiles' facts, in any order and file format
 * @param version of Likeness
 */
public record Provenance(Settings settings, String dataHash, int profiles, String version) {
    public static Provenance of(Settings settings, Dataset dataset) {
        return new Provenance(
                settings, HexFormat.of().toHexDigits(dataset.fingerprint()), dataset.size(), currentVersion());
    }

    public static String currentVersion() {
        return Objects.requireNonNullElse(Provenance.class.getPackage().getImplementationVersion(), "development");
    }
}
