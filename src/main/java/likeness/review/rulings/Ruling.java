package likeness.review.rulings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.truth.Answer;

/** One answer. {@link Answer#UNKNOWN} is "unsure", and also takes back an earlier answer. */
public record Ruling(ProfileKey left, ProfileKey right, Answer answer) {
    public Ruling {
        Objects.requireNonNull(left);
        Objects.requireNonNull(right);
        Objects.requireNonNull(answer);
    }

    static Ruling of(ProfileFinder finder, long pair, Answer answer) {
        return new Ruling(finder.keyOf(Pair.left(pair)), finder.keyOf(Pair.right(pair)), answer);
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

    /** The same ruling, with its rows remembered as they are now, so that small edits do not add up to a stranger. */
    Ruling renewed(ProfileFinder finder) {

        return new Ruling(finder.renewed(left), finder.renewed(right), answer);
    }
}
