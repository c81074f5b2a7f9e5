package likeness.score.evidence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import likeness.compare.EncodedProfiles;
import likeness.compare.PairComparer;
import likeness.pairs.Pair;
import likeness.schema.Pool;
import likeness.score.Explanation;
import likeness.text.Wording;

/**
 * Shares a pair's log-odds out among its fields. Genes of the whole profile see all fields at once, so a field's share is
 * what the log-odds gain when it joins those before it, averaged over several orders. The shares add up exactly.
 */
final class ShapleyValues {
    /** Bounds the orders tried times the fields in each. */
    private static final int MOST_STEPS = 200;

    private ShapleyValues() {}

    /** Takes the pair's log-odds with only those fields that pass a test. */
    static List<Explanation.Part> of(EncodedProfiles profiles, long pair, ToDoubleFunction<IntPredicate> logOdds) {
        Map<Integer, String> seen = new LinkedHashMap<>();
        PairComparer comparer = new PairComparer(profiles);
        for (comparer.moveTo(Pair.left(pair), Pair.right(pair)); comparer.nextField(); ) {
            Pool pool = profiles.schema().pool();
            String together = pool.isCarriedBy(comparer.field())
                    ? ", together with " + Wording.count(pool.fields().size() - 1, "more column")
                    : "";
            seen.put(comparer.field(), comparer.describe() + together);
        }
        double start = logOdds.applyAsDouble(field -> false);
        double[] shares = new double[profiles.dataset().fields().size()];
        List<List<Integer>> orders = orders(List.copyOf(seen.keySet()));
        for (List<Integer> order : orders) {
            BitSet joined = new BitSet();
            double before = start;
            for (int field : order) {
                joined.set(field);
                double after = logOdds.applyAsDouble(joined::get);
                shares[field] += (after - before) / orders.size();
                before = after;
            }
        }
        List<Explanation.Part> parts = new ArrayList<>();
        parts.add(new Explanation.Part("Starting odds", start, ""));
        seen.forEach((field, words) ->
                parts.add(new Explanation.Part(profiles.dataset().fields().get(field), shares[field], words)));
        return parts;
    }

    /** Rotations of the fields, each forwards and backwards. */
    private static List<List<Integer>> orders(List<Integer> fields) {
        int rotations = Math.min(fields.size(), 1 + MOST_STEPS / (1 + fields.size()));
        List<List<Integer>> orders = new ArrayList<>();
        for (int i = 0; i < 2 * rotations; i++) {
            List<Integer> order = new ArrayList<>(fields);
            Collections.rotate(order, i / 2 * fields.size() / rotations);
            if (i % 2 == 1) {
                Collections.reverse(order);
            }
            orders.add(order);
        }
        return orders;
    }
}
