package likeness.synthetic;

import java.util.List;

/** A sort of thing that lists are about. One instance serves one list. */
interface Domain {
    /** The list's entity kind. */
    String kind();

    Facts create();

    /** A different entity that resembles this one, yet that the list's columns tell apart from it. */
    Facts lookAlike(Facts other);

    /** What the list shows of an entity. Two entities that agree on this would be one to any reader. */
    String identity(Facts facts);

    /** The entity as one row finds it, having changed with about the given probability. */
    default Facts sighting(Facts entity, double change) {
        return entity;
    }

    /** Draws the columns of one source. */
    List<Column> layout();

    /** How much its columns' names matter. */
    default Naming naming() {
        return Naming.ANY;
    }

    /** Whether headers may, must not or must be meaningless. */
    enum Naming {
        ANY,
        MEANINGFUL,
        MEANINGLESS
    }
}
