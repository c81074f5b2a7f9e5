package likeness.learn;

import java.util.List;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.truth.Entities;
import likeness.truth.LabelledData;

/** Which link types the truth leaves open. */
public final class LinkTypes {
    /** Below this share of matches inside one source, comparing inside it brings more mistakes than matches. */
    private static final double RARE = 0.05;

    private LinkTypes() {}

    /** The strictest first, so that it wins a tie. */
    static List<LinkType> worthTrying(LabelledData data, Settings settings) {
        if (!settings.isAuto(Setting.LINKS)) {
            return List.of(settings.choice(Setting.LINKS, LinkType.class));
        }
        if (toCompare(data) == LinkType.ALL) {
            return List.of(LinkType.ALL);
        }
        // Listed pairs are judged one by one, so they cannot show that one-to-one links would be safe.
        return data.truth() instanceof Entities
                ? List.of(LinkType.ONE_TO_ONE, LinkType.ACROSS)
                : List.of(LinkType.ACROSS);
    }

    /** {@link LinkType#ACROSS} if matches inside one source are rare, else {@link LinkType#ALL}. */
    public static LinkType toCompare(LabelledData data) {
        long[] inside = {0};
        data.truth()
                .forEachMatch(pair -> inside[0] += data.dataset().sourceOf(Pair.left(pair))
                                == data.dataset().sourceOf(Pair.right(pair))
                        ? 1
                        : 0);
        return inside[0] < RARE * data.truth().matches() ? LinkType.ACROSS : LinkType.ALL;
    }
}
