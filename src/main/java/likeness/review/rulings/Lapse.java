package likeness.review.rulings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import likeness.truth.Answer;

/** An answer that binds nothing, because the data no longer holds one of its rows. It binds again if the row returns. */
public record Lapse(String left, String right, Answer answer, String reason) {
    /** The answers, oldest first, that the finder's data has no place for. */
    public static List<Lapse> of(Rulings rulings, ProfileFinder finder) {
        if (rulings.steps().isEmpty()) {
            return List.of();
        }
        List<Ruling> all = rulings.steps().stream().flatMap(List::stream).toList();
        finder.lookFor(all.stream().flatMap(ruling -> Stream.of(ruling.left(), ruling.right())));
        Map<Set<ProfileKey>, Ruling> last = new LinkedHashMap<>();
        all.forEach(ruling -> last.put(Set.copyOf(List.of(ruling.left(), ruling.right())), ruling));
        return last.values().stream()
                .filter(ruling -> ruling.answer() != Answer.UNKNOWN
                        && finder.pairOf(ruling.left(), ruling.right()).isEmpty())
                .map(ruling -> new Lapse(
                        ruling.left().row().name(),
                        ruling.right().row().name(),
                        ruling.answer(),
                        reason(ruling, finder)))
                .toList();
    }

    /** The answer and why it lapsed, in one sentence. */
    public String sentence() {
        return (answer == Answer.SAME ? "Same: " : "Different: ") + left + " and " + right + ". " + reason;
    }

    private static String reason(Ruling ruling, ProfileFinder finder) {
        List<ProfileKey.KnownRow> lost = Stream.of(ruling.left(), ruling.right())
                .filter(key -> !finder.has(key))
                .map(ProfileKey::row)
                .toList();
        if (lost.isEmpty()) {
            return "They are one row now.";
        }
        String who = lost.size() == 2 ? "Both were" : finder.has(ruling.left()) ? "The second was" : "The first was";
        return who + (lost.get(0).hasOwnId() ? " removed, or replaced by someone else." : " removed or edited.");
    }
}
