package likeness.truth;

import java.util.Arrays;
import java.util.function.LongConsumer;
import likeness.pairs.Groups;
import likeness.pairs.Pair;

/** Truth that gives whole entities: two profiles of known entities match exactly when the entity is the same. */
public final class Entities implements Truth {
    public static final int NONE = -1;

    private final int[] entityOf;
    private final Groups members;
    private final long matches;
    private final long known;

    /** Takes each profile's entity, numbered from 0, or {@link #NONE}. */
    public Entities(int[] entityOf) {
        this.entityOf = entityOf;
        this.members = Groups.of(entityOf);
        this.matches = members.pairsWithin();
        this.known = Pair.countAmong(
                Arrays.stream(entityOf).filter(entity -> entity != NONE).count());
    }

    public int entityOf(int profile) {
        return entityOf[profile];
    }

    /** The profiles of each entity. */
    public Groups members() {
        return members;
    }

    @Override
    public Answer answer(int a, int b) {
        if (entityOf[a] == NONE || entityOf[b] == NONE) {
            return Answer.UNKNOWN;
        }
        return entityOf[a] == entityOf[b] ? Answer.SAME : Answer.DIFFERENT;
    }

    @Override
    public long matches() {
        return matches;
    }

    @Override
    public long known() {
        return known;
    }

    @Override
    public void forEachMatch(LongConsumer action) {
        for (int entity = 0; entity < members.count(); entity++) {
            for (int i = 0; i < members.size(entity); i++) {
                for (int j = i + 1; j < members.size(entity); j++) {
                    action.accept(Pair.of(members.member(entity, i), members.member(entity, j)));
                }
            }
        }
    }

    @Override
    public Entities select(int[] profiles) {
        return new Entities(
                Arrays.stream(profiles).map(profile -> entityOf[profile]).toArray());
    }
}
