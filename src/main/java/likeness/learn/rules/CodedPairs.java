package likeness.learn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import likeness.compare.Agreement;
import likeness.compare.EncodedProfiles;
import likeness.pairs.Pair;
import likeness.score.rules.Agreements;
import likeness.score.rules.PairRules;
import likeness.truth.Answer;
import likeness.truth.Truth;
import likeness.work.InputException;
import likeness.work.Scratch;
import likeness.work.Work;

/** Labelled pairs as samples for the rule learner, and the way back from a list to a matching policy. */
public final class CodedPairs {
    private static final int MOST_PAIRS = 200_000;
    private static final int MOST_CELLS = 20_000_000;
    private static final int PAIRS_PER_TASK = 4096;
    private static final int DIFFERENT = 0;
    private static final int MATCH = 1;

    private final List<String> fields;
    private final Samples samples;

    /** Takes the pairs that have a label or, if there are very many, an evenly spaced sample of them. */
    public CodedPairs(EncodedProfiles profiles, long[] pairs, Truth truth, Work work) {
        fields = profiles.dataset().fields();
        long[] known = Arrays.stream(pairs)
                .filter(pair -> answer(truth, pair) != Answer.UNKNOWN)
                .toArray();
        int size = Math.min(known.length, Math.min(MOST_PAIRS, MOST_CELLS / fields.size()));
        if (size == 0) {
            throw new InputException(
                    "No two profiles in the truth have anything in common, so there are no rules to learn.");
        }
        long[] taken = IntStream.range(0, size)
                .mapToLong(i -> known[(int) ((long) i * known.length / size)])
                .toArray();
        int[][] codes = new int[size][];
        Scratch<Agreements> scratch = new Scratch<>(() -> new Agreements(profiles));
        work.forRanges(
                "Comparing pairs",
                size,
                PAIRS_PER_TASK,
                (from, to) -> scratch.accept(
                        agreements -> IntStream.range(from, to).forEach(i -> codes[i] = agreements.of(taken[i]))));
        SampleCounter counter = new SampleCounter();
        for (int i = 0; i < size; i++) {
            counter.add(codes[i], answer(truth, taken[i]) == Answer.SAME ? MATCH : DIFFERENT);
        }
        samples = new Samples(
                new Alphabet(Collections.nCopies(fields.size(), Alphabet.categories(Agreement.values().length))),
                2,
                counter,
                Pricing.usual(size),
                CodedPairs::namesAnAgreement);
    }

    public Samples samples() {
        return samples;
    }

    public PairRules rules(DecisionList list) {
        List<PairRules.Line> lines = new ArrayList<>();
        for (int slot = 0; slot < list.size(); slot++) {
            Map<String, String> when = new LinkedHashMap<>();
            for (int field : list.rule(slot).conditions()) {
                when.put(
                        fields.get(field), PairRules.SYMBOLS.get(list.rule(slot).symbols()[field]));
            }
            lines.add(new PairRules.Line(when, score(list, slot)));
        }
        return new PairRules(lines, score(list, list.size()), importance(list));
    }

    /** A field's share of the bits that the rules which name it save, with the largest at 1. */
    public Map<String, Double> importance(DecisionList list) {
        double[] bits = new double[fields.size()];
        for (int slot = 0; slot < list.size(); slot++) {
            int[] conditions = list.rule(slot).conditions();
            double worth = Math.max(list.worth(slot), 1);
            Arrays.stream(conditions).forEach(field -> bits[field] += worth / conditions.length);
        }
        double most = Math.max(Arrays.stream(bits).max().orElseThrow(), Double.MIN_NORMAL);
        Map<String, Double> importance = new LinkedHashMap<>();
        for (int field = 0; field < bits.length; field++) {
            importance.put(fields.get(field), bits[field] / most);
        }
        return importance;
    }

    /**
     * The share of matches, smoothed by one imagined pair, which is half a match only if the rule names an agreement.
     */
    private static double score(DecisionList list, int slot) {
        double prior = namesAnAgreement(list.rule(slot)) ? 0.5 : 0.01;
        return (list.count(slot, MATCH) + prior) / (list.count(slot, MATCH) + list.count(slot, DIFFERENT) + 1);
    }

    /** A merge must be justified by something that the two share, never by what is left over. */
    private static boolean namesAnAgreement(Rule rule) {
        for (int symbol : rule.symbols()) {
            if (symbol == Agreement.SAME.ordinal() || symbol == Agreement.SIMILAR.ordinal()) {
                return true;
            }
        }
        return false;
    }

    private static Answer answer(Truth truth, long pair) {
        return truth.answer(Pair.left(pair), Pair.right(pair));
    }
}
