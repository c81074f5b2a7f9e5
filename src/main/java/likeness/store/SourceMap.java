package likeness.store;

import java.util.List;

/** Which source each profile is from: all that context needs to know of a list. */
public interface SourceMap {
    List<String> sources();

    /** The index in {@link #sources()} of the profile's source. */
    int sourceOf(int profile);
}
