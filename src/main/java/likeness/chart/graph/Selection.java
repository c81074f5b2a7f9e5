package likeness.chart.graph;

import java.util.List;
import java.util.Optional;
import likeness.pairs.Pair;

/** Up to two profiles that the user has picked; two are a pair. */
public record Selection(List<Integer> profiles) {
    public static final Selection NONE = new Selection(List.of());

    public static Selection ofPair(long pair) {
        return new Selection(List.of(Pair.left(pair), Pair.right(pair)));
    }

    public static Selection ofProfile(int profile) {
        return new Selection(List.of(profile));
    }

    public Optional<Long> pair() {
        return profiles.size() == 2 ? Optional.of(Pair.of(profiles.get(0), profiles.get(1))) : Optional.empty();
    }

    /** A link replaces the selection. So does a profile, unless it makes a pair with the one picked before. */
    public Selection then(Selection picked) {
        boolean makesPair = profiles.size() == 1 && picked.profiles.size() == 1 && !equals(picked);
        return makesPair ? ofPair(Pair.of(profiles.get(0), picked.profiles.get(0))) : picked;
    }
}
