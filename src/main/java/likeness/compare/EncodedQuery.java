package likeness.compare;

/** One profile from outside a list, encoded so that it can be compared with the list's own. Immutable. */
public final class EncodedQuery {
    private final EncodedProfiles.Block block;

    EncodedQuery(EncodedProfiles.Block block) {
        this.block = block;
    }

    EncodedProfiles.Block block() {
        return block;
    }
}
