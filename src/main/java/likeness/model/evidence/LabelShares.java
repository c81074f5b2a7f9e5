package likeness.model.evidence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import likeness.model.Explanation;
import likeness.pairs.Agreement;
import likeness.pairs.PairComparer;
import likeness.pairs.PreparedProfiles;
import likeness.profile.Pair;

/**
 * Shares a pair's log-odds out among its labels. Genes of the whole profile see all labels at once, so a label's share is
 * what the log-odds gain when it joins those before it, averaged over several orders. The shares add up exactly.
 */
final class LabelShares {
    /** Bounds the orders tried times the labels in each. */
    private static final int MOST_STEPS = 200;

    private LabelShares() {}

    /** Takes the pair's log-odds with only those labels that pass a test. */
    static List<Explanation.Part> of(PreparedProfiles profiles, long pair, ToDoubleFunction<IntPredicate> logOdds) {
        Map<Integer, Agreement> seen = new LinkedHashMap<>();
        PairComparer comparer = new PairComparer(profiles);
        for (comparer.moveTo(Pair.left(pair), Pair.right(pair)); comparer.nextLabel(); ) {
            seen.put(comparer.label(), comparer.agreement());
        }
        double start = logOdds.applyAsDouble(label -> false);
        double[] shares = new double[profiles.dataset().labels().size()];
        List<List<Integer>> orders = orders(List.copyOf(seen.keySet()));
        for (List<Integer> order : orders) {
            BitSet joined = new BitSet();
            double before = start;
            for (int label : order) {
                joined.set(label);
                double after = logOdds.applyAsDouble(joined::get);
                shares[label] += (after - before) / orders.size();
                before = after;
            }
        }
        List<Explanation.Part> parts = new ArrayList<>();
        parts.add(new Explanation.Part("Starting odds", start, ""));
        seen.forEach((label, agreement) -> parts.add(new Explanation.Part(
                profiles.dataset().labels().get(label),
                shares[label],
                agreement.name().toLowerCase(Locale.ROOT))));
        return parts;
    }

    /** Rotations of the labels, each forwards and backwards. */
    private static List<List<Integer>> orders(List<Integer> labels) {
        int rotations = Math.min(labels.size(), 1 + MOST_STEPS / (1 + labels.size()));
        List<List<Integer>> orders = new ArrayList<>();
        for (int i = 0; i < 2 * rotations; i++) {
            List<Integer> order = new ArrayList<>(labels);
            Collections.rotate(order, i / 2 * labels.size() / rotations);
            if (i % 2 == 1) {
                Collections.reverse(order);
            }
            orders.add(order);
        }
        return orders;
    }
}
