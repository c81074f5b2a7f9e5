package likeness.compare;

import java.util.List;
import likeness.store.FieldValue;
import likeness.work.Work;

/** Encodes profiles from outside a list against that list's term frequencies. Immutable, and safe from many threads. */
public final class QueryEncoder {
    private final EncodedProfiles profiles;
    private final TermFrequencies frequencies;

    /** Counts the list's terms again, since matching a whole list does not keep them. */
    public QueryEncoder(EncodedProfiles profiles, Work work) {
        this.profiles = profiles;
        this.frequencies = new TermFrequencies(profiles, work);
    }

    /** Reads the values as {@link likeness.store.Dataset#withOnlyProfile} does. */
    public EncodedQuery encode(List<FieldValue> values) {
        EncodedProfiles.Block block =
                new ProfileEncoder(profiles.dataset().withOnlyProfile(values), profiles.schema()).pack(0, 1);
        frequencies.mark(block, false);
        return new EncodedQuery(block);
    }
}
