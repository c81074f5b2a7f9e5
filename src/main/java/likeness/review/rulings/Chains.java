package likeness.review.rulings;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import likeness.pairs.Pair;
import likeness.truth.Answer;

/** The groups of profiles that answers of "same" join. */
final class Chains {
    private final Map<Long, Answer> answers;
    private final Map<Integer, List<Integer>> same = new HashMap<>();
    private final Map<Integer, Integer> groupOf = new HashMap<>();

    Chains(Map<Long, Answer> answers) {
        this.answers = answers;
        answers.forEach((pair, answer) -> {
            if (answer == Answer.SAME) {
                same.computeIfAbsent(Pair.left(pair), unused -> new ArrayList<>())
                        .add(Pair.right(pair));
                same.computeIfAbsent(Pair.right(pair), unused -> new ArrayList<>())
                        .add(Pair.left(pair));
            }
        });
        for (int first : same.keySet()) {
            if (!groupOf.containsKey(first)) {
                stepsTowards(first).keySet().forEach(profile -> groupOf.put(profile, first));
            }
        }
    }

    long groupsOf(long pair) {
        int left = Pair.left(pair);
        int right = Pair.right(pair);
        return Pair.of(groupOf.getOrDefault(left, left), groupOf.getOrDefault(right, right));
    }

    boolean joins(long pair) {
        long groups = groupsOf(pair);
        return Pair.left(groups) == Pair.right(groups);
    }

    /** A shortest chain between two profiles that are ruled different, and then that pair; empty if there is none. */
    List<Long> contradiction() {
        return answers.entrySet().stream()
                .filter(entry -> entry.getValue() == Answer.DIFFERENT && joins(entry.getKey()))
                .findFirst()
                .map(entry -> circle(entry.getKey()))
                .orElse(List.of());
    }

    private List<Long> circle(long different) {
        Int2IntMap next = stepsTowards(Pair.right(different));
        List<Long> circle = new ArrayList<>();
        for (int at = Pair.left(different); at != Pair.right(different); at = next.get(at)) {
            circle.add(Pair.of(at, next.get(at)));
        }
        circle.add(different);
        return circle;
    }

    /** For each profile of the goal's group, the next one on a shortest way there. */
    private Int2IntMap stepsTowards(int goal) {
        Int2IntMap next = new Int2IntOpenHashMap();
        next.put(goal, goal);
        Queue<Integer> waiting = new ArrayDeque<>(List.of(goal));
        while (!waiting.isEmpty()) {
            int at = waiting.remove();
            for (int other : same.getOrDefault(at, List.of())) {
                if (!next.containsKey(other)) {
                    next.put(other, at);
                    waiting.add(other);
                }
            }
        }
        return next;
    }
}
