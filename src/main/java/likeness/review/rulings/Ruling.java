package likeness.review.rulings;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.truth.Answer;

/**
 * One answer. {@link Answer#UNKNOWN} is "unsure", and also takes back an earlier answer.
 *
 * @param correction whether the user picked the pair out, and was not asked about it
 */
public record Ruling(ProfileKey left, ProfileKey right, Answer answer, boolean correction) {
    public Ruling {
        Objects.requireNonNull(left);
        Objects.requireNonNull(right);
        Objects.requireNonNull(answer);
    }

    static Ruling of(ProfileFinder finder, long pair, Answer answer, boolean correction) {
        return new Ruling(finder.keyOf(Pair.left(pair)), finder.keyOf(Pair.right(pair)), answer, correction);
    }

    /** The rulings on profiles that the finder's data holds, by {@link Pair}, oldest first. The last on a pair wins. */
    static Map<Long, Answer> found(List<Ruling> rulings, ProfileFinder finder) {
        finder.lookFor(rulings.stream().flatMap(ruling -> Stream.of(ruling.left, ruling.right)));
        Map<Long, Answer> answers = new LinkedHashMap<>();
        for (Ruling ruling : rulings) {
            finder.pairOf(ruling.left, ruling.right).ifPresent(pair -> {
                answers.remove(pair);
                answers.put(pair, ruling.answer);
            });
        }
        return answers;
    }

    /** The {@link Pair}s that first came up as corrections. Changing an answer does not change how its pair was chosen. */
    static Set<Long> corrections(List<Ruling> rulings, ProfileFinder finder) {
        Map<Long, Boolean> first = new HashMap<>();
        for (Ruling ruling : rulings) {
            finder.pairOf(ruling.left, ruling.right).ifPresent(pair -> first.putIfAbsent(pair, ruling.correction));
        }
        return first.keySet().stream().filter(first::get).collect(Collectors.toSet());
    }

    /** The same ruling, with its rows remembered as they are now, so that small edits do not add up to a stranger. */
    Ruling renewed(ProfileFinder finder) {

        return new Ruling(finder.renewed(left), finder.renewed(right), answer, correction);
    }
}
