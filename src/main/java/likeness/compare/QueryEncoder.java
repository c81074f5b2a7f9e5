package likeness.compare;

import java.util.ArrayList;
import java.util.List;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.FieldValue;
import likeness.work.Work;

/** Encodes profiles from outside a list against that list's term frequencies. Immutable, and safe from many threads. */
public final class QueryEncoder {
    private final EncodedProfiles profiles;
    private final TermFrequencies frequencies;

    /** Encodes the list itself. */
    public QueryEncoder(Dataset list, Schema schema, Work work) {
        List<TermFrequencies> counted = new ArrayList<>();
        this.profiles = new EncodedProfiles(list, schema, work, counted::add);
        this.frequencies = counted.get(0);
    }

    public EncodedProfiles profiles() {
        return profiles;
    }

    /** Reads the values as {@link likeness.store.Dataset#withOnlyProfile} does. */
    public EncodedQuery encode(List<FieldValue> values) {
        EncodedProfiles.Block block =
                new ProfileEncoder(profiles.dataset().withOnlyProfile(values), profiles.schema()).pack(0, 1);
        frequencies.mark(block, false);
        return new EncodedQuery(block);
    }
}
