package likeness.review.rulings;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.truth.Answer;

/**
 * All that the user has ruled, on any data.
 *
 * @param steps the rulings of each action, oldest first; undo takes back the last
 * @param mustAgree the fields marked "never merge when this differs"
 */
public record Rulings(List<List<Ruling>> steps, List<String> mustAgree) {
    public static final Rulings NONE = new Rulings(List.of(), List.of());

    public Rulings {
        steps = List.copyOf(steps);
        mustAgree = List.copyOf(mustAgree);
    }

    /** With one more step: these answers, by {@link Pair}. */
    public Rulings with(Map<Long, Answer> answers, ProfileFinder finder) {
        List<Ruling> step = answers.entrySet().stream()
                .map(entry -> Ruling.of(finder, entry.getKey(), entry.getValue()))
                .toList();
        return new Rulings(Stream.concat(steps.stream(), Stream.of(step)).toList(), mustAgree);
    }

    public Rulings withMustAgree(List<String> fields) {
        return new Rulings(steps, fields);
    }

    /** The answers of the last step on the finder's data; empty if there is nothing to undo there. */
    public Map<Long, Answer> lastStep(ProfileFinder finder) {
        int last = lastOn(finder);
        return last < 0 ? Map.of() : Ruling.found(steps.get(last), finder);
    }

    /** Without the last step on the finder's data. Steps on other data are out of sight, so they stay. */
    public Rulings undone(ProfileFinder finder) {
        int last = lastOn(finder);
        return new Rulings(
                IntStream.range(0, steps.size())
                        .filter(step -> step != last)
                        .mapToObj(steps::get)
                        .toList(),
                mustAgree);
    }

    /** What the rulings say about the finder's data. */
    public Answers on(ProfileFinder finder) {
        return new Answers(Ruling.found(steps.stream().flatMap(List::stream).toList(), finder), mustAgree);
    }

    /** How many of the steps are about profiles that the finder's data does not hold. */
    public long stepsElsewhere(ProfileFinder finder) {
        return steps.stream()
                .filter(step -> Ruling.found(step, finder).isEmpty())
                .count();
    }

    private int lastOn(ProfileFinder finder) {
        int last = steps.size() - 1;
        while (last >= 0 && Ruling.found(steps.get(last), finder).isEmpty()) {
            last--;
        }
        return last;
    }
}
