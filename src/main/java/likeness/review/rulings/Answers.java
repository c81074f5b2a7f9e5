package likeness.review.rulings;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import likeness.cluster.Constraints;
import likeness.cluster.HardRules;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;

/**
 * The rulings on one dataset.
 *
 * @param byPair the answer for each {@link Pair}, oldest first
 * @param corrections the pairs that the user picked out, and was not asked about
 * @param rules those whose columns the dataset has
 */
public record Answers(Map<Long, Answer> byPair, Set<Long> corrections, HardRules rules) {
    public static final Answers NONE = new Answers(Map.of(), HardRules.NONE);

    /** With no corrections among them. */
    public Answers(Map<Long, Answer> byPair, HardRules rules) {
        this(byPair, Set.of(), rules);
    }

    /**
     * Those that a model may learn from. Corrections are picked because the model had them wrong, so to learn from them
     * would be to conclude that it has everything wrong.
     */
    public Answers teaching() {
        Map<Long, Answer> asked = new LinkedHashMap<>(byPair);
        asked.keySet().removeAll(corrections);
        return new Answers(asked, rules);
    }

    /** Without those that the user was unsure of. */
    public Map<Long, Answer> decided() {
        Map<Long, Answer> decided = new HashMap<>(byPair);
        decided.values().removeIf(answer -> answer == Answer.UNKNOWN);
        return decided;
    }

    public LabelledPairs labelled() {
        return new LabelledPairs(new LongOpenHashSet(pairs(Answer.SAME)), new LongOpenHashSet(pairs(Answer.DIFFERENT)));
    }

    public Constraints constraints() {
        return byPair.isEmpty() ? Constraints.NONE : Constraints.of(labelled());
    }

    public int count(Answer answer) {
        return pairs(answer).length;
    }

    /** Whether the pair has been answered, or its answer follows from others. */
    public LongPredicate settled() {
        Chains chains = new Chains(byPair);
        LongSet apart = new LongOpenHashSet();
        Arrays.stream(pairs(Answer.DIFFERENT)).map(chains::groupsOf).forEach(apart::add);
        return pair -> byPair.containsKey(pair) || chains.joins(pair) || apart.contains(chains.groupsOf(pair));
    }

    /**
     * The earlier answers that cannot stand beside new ones. A contradiction is a chain of "same" whose ends are
     * "different"; the oldest answer of each gives way.
     */
    public List<Contradiction> contradictedBy(Map<Long, Answer> given) {
        Map<Long, Answer> all = new LinkedHashMap<>(byPair);
        all.keySet().removeAll(given.keySet());
        all.putAll(given);
        List<Contradiction> found = new ArrayList<>();
        for (List<Long> circle = new Chains(all).contradiction();
                !circle.isEmpty();
                circle = new Chains(all).contradiction()) {
            long oldest =
                    all.keySet().stream().filter(circle::contains).findFirst().orElseThrow();
            found.add(new Contradiction(
                    circle.stream().filter(pair -> !given.containsKey(pair)).toList(), oldest));
            all.remove(oldest);
        }
        return found;
    }

    private long[] pairs(Answer answer) {
        return byPair.entrySet().stream()
                .filter(entry -> entry.getValue() == answer)
                .mapToLong(Map.Entry::getKey)
                .toArray();
    }
}
