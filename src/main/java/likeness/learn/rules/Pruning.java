package likeness.learn.rules;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Makes a list shorter. */
final class Pruning {
    /** A smaller change in bits is rounding. */
    static final double NOTICEABLE = 1e-6;

    private Pruning() {}

    /** Drops rules and conditions, and moves rules, for as long as that saves bits; then holds the list to a size. */
    static DecisionList byBits(DecisionList list, int mostRules) {
        DecisionList pruned = untilStable(list, Pruning::inFewerBits);
        while (pruned.size() > mostRules) {
            pruned = IntStream.range(0, pruned.size())
                    .mapToObj(pruned::without)
                    .min(Comparator.comparingDouble(DecisionList::bits))
                    .orElseThrow();
        }
        return pruned;
    }

    /** Drops the rules that only sharpen a likelihood and put no further sample in its class. */
    static DecisionList byErrors(DecisionList list) {
        return untilStable(list, Pruning::withNoMoreErrors);
    }

    private static DecisionList untilStable(
            DecisionList start, BiFunction<DecisionList, Integer, Optional<DecisionList>> step) {
        DecisionList list = start;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int slot = list.size() - 1; slot >= 0; slot = Math.min(slot, list.size()) - 1) {
                Optional<DecisionList> better = step.apply(list, slot);
                changed |= better.isPresent();
                list = better.orElse(list);
            }
        }
        return list;
    }

    private static Optional<DecisionList> inFewerBits(DecisionList list, int slot) {
        Rule rule = list.rule(slot);
        DecisionList rest = list.without(slot);
        DecisionList.Offer best = rest.offer(rule);
        for (int attribute : rule.conditions()) {
            DecisionList.Offer wider = rest.offer(rule.with(attribute, Rule.ANY));
            best = wider.gain() > best.gain() ? wider : best;
        }
        if (rest.bits() - Math.max(best.gain(), 0) > list.bits() - NOTICEABLE) {
            return Optional.empty();
        }
        return Optional.of(best.gain() > 0 ? rest.with(best.rule(), best.place()) : rest);
    }

    private static Optional<DecisionList> withNoMoreErrors(DecisionList list, int slot) {
        DecisionList rest = list.without(slot);
        return Optional.of(rest).filter(shorter -> shorter.errors() <= list.errors());
    }
}
