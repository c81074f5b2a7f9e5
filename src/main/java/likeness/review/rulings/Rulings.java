package likeness.review.rulings;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.HardRules;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import org.jspecify.annotations.Nullable;

/**
 * All that the user has ruled, on any data.
 *
 * @param steps the rulings of each action, oldest first; undo takes back the last
 */
public record Rulings(List<List<Ruling>> steps, HardRules rules) {
    public static final Rulings NONE = new Rulings(List.of(), HardRules.NONE);

    public Rulings {
        steps = List.copyOf(steps);
        Objects.requireNonNull(rules);
    }

    /** As a project holds them. Format 1 had one kind of rule, under another name. */
    static final class Saved {
        @JsonProperty
        @Nullable
        List<List<Ruling>> steps;

        @JsonProperty
        HardRules rules = HardRules.NONE;

        @JsonProperty
        List<String> mustAgree = List.of();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Rulings read(Saved saved) {
        return new Rulings(
                Objects.requireNonNull(saved.steps),
                saved.rules.and(new HardRules(List.of(), saved.mustAgree, List.of())));
    }

    /** With one more step: these answers, by {@link Pair}. */
    public Rulings with(Map<Long, Answer> answers, ProfileFinder finder) {
        return with(answers, false, finder);
    }

    /** The same for answers that may be {@linkplain Ruling#correction() corrections}. */
    public Rulings with(Map<Long, Answer> answers, boolean areCorrections, ProfileFinder finder) {
        List<Ruling> step = answers.entrySet().stream()
                .map(entry -> Ruling.of(finder, entry.getKey(), entry.getValue(), areCorrections))
                .toList();
        return new Rulings(Stream.concat(steps.stream(), Stream.of(step)).toList(), rules);
    }

    public Rulings withRules(HardRules others) {
        return new Rulings(steps, others);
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
                rules);
    }

    /** With each row remembered as the finder's data has it, ready to be followed into newer data. */
    public Rulings renewed(ProfileFinder finder) {
        finder.lookFor(
                steps.stream().flatMap(List::stream).flatMap(ruling -> Stream.of(ruling.left(), ruling.right())));
        return new Rulings(
                steps.stream()
                        .map(step -> step.stream()
                                .map(ruling -> ruling.renewed(finder))
                                .toList())
                        .toList(),
                rules);
    }

    /** Whether some answer was saved by Likeness 1.0, which remembered too little to follow a row through an edit. */
    public boolean needsRenewal() {
        return steps.stream()
                .flatMap(List::stream)
                .anyMatch(ruling -> ruling.left().row().id().isEmpty());
    }

    /** What the rulings say about the finder's data. */
    public Answers on(ProfileFinder finder) {
        if (steps.isEmpty() && rules.areNone()) {
            return Answers.NONE;
        }
        List<Ruling> all = steps.stream().flatMap(List::stream).toList();
        return new Answers(Ruling.found(all, finder), Ruling.corrections(all, finder), rules.on(finder.dataset()));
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
