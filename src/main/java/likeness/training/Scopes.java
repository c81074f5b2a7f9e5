package likeness.training;

import java.util.List;
import likeness.pairs.Scope;
import likeness.profile.Entities;
import likeness.profile.LabelledData;
import likeness.profile.Pair;

/** Which scopes the truth leaves open. */
final class Scopes {
    /** Below this share of matches inside one source, comparing inside it brings more mistakes than matches. */
    private static final double RARE = 0.05;

    private Scopes() {}

    /** The strictest first, so that it wins a tie. */
    static List<Scope> worthTrying(LabelledData data, Settings settings) {
        if (!settings.isAuto(Setting.LINKS)) {
            return List.of(settings.choice(Setting.LINKS, Scope.class));
        }
        if (toCompare(data) == Scope.ALL) {
            return List.of(Scope.ALL);
        }
        // Listed pairs are judged one by one, so they cannot show that one-to-one links would be safe.
        return data.truth() instanceof Entities ? List.of(Scope.ONE_TO_ONE, Scope.ACROSS) : List.of(Scope.ACROSS);
    }

    /** {@link Scope#ACROSS} if matches inside one source are rare, else {@link Scope#ALL}. */
    static Scope toCompare(LabelledData data) {
        long[] inside = {0};
        data.truth()
                .forEachMatch(pair -> inside[0] += data.dataset().sourceOf(Pair.left(pair))
                                == data.dataset().sourceOf(Pair.right(pair))
                        ? 1
                        : 0);
        return inside[0] < RARE * data.truth().matches() ? Scope.ACROSS : Scope.ALL;
    }
}
