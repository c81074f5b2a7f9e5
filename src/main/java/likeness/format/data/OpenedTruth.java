package likeness.format.data;

import java.util.List;
import java.util.stream.Stream;
import likeness.truth.LabelledData;
import likeness.truth.Truth;

/**
 * Data with its truth.
 *
 * @param form in words, such as "Labelled pairs"
 * @param entityNames as the truth calls them, by number; empty for truth that names none
 * @param warnings about the truth; those about the files are the data's
 */
public record OpenedTruth(OpenedData data, Truth truth, String form, List<String> entityNames, List<String> warnings) {
    OpenedTruth with(List<String> more) {
        return new OpenedTruth(
                data,
                truth,
                form,
                entityNames,
                Stream.concat(warnings.stream(), more.stream()).toList());
    }

    public LabelledData labelled() {
        return new LabelledData(data.dataset(), truth);
    }
}
