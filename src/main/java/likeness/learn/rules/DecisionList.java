package likeness.learn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An ordered list of rules on the training samples: the first rule that fits a sample decides it. Each rule has a slot,
 * and the default has the last. A list never changes.
 */
public final class DecisionList {
    /**
     * What a rule would do at its best place in a list.
     *
     * @param rule with the commonest class of the samples that it would decide
     * @param saved bits of the classes, and of the rules that it would leave with nothing to decide
     * @param length the bits of the rule itself
     */
    record Offer(Rule rule, int place, double saved, double length) {
        double gain() {
            return saved - length;
        }
    }

    private final Samples samples;
    private final boolean keepsClasses;
    private final List<Rule> rules = new ArrayList<>();
    private final List<long[]> decided = new ArrayList<>();
    private final List<int[]> counts = new ArrayList<>();
    private final byte[] slotOfSample;
    private final boolean[] isFree;
    private final double[] classBits;
    private final double[] ruleBits;

    /** Leaves out the rules that decide nothing. Each of the others concludes the commonest class of those it decides. */
    DecisionList(Samples samples, List<Rule> wanted) {
        this(samples, wanted, Rule.ofAnything(samples.alphabet().attributes()), false);
    }

    /** The same, but each rule and the default keep the class that they have. */
    static DecisionList asGiven(Samples samples, List<Rule> wanted, Rule otherwise) {
        return new DecisionList(samples, wanted, otherwise, true);
    }

    private DecisionList(Samples samples, List<Rule> wanted, Rule otherwise, boolean keepsClasses) {
        this.samples = samples;
        this.keepsClasses = keepsClasses;
        slotOfSample = new byte[samples.words() * Long.SIZE];
        long[] open = samples.cover(otherwise);
        wanted.forEach(rule -> addSlot(rule, open, false));
        addSlot(otherwise, open, true);
        isFree = new boolean[rules.size()];
        classBits = new double[rules.size()];
        ruleBits = new double[rules.size()];
        for (int slot = 0; slot < rules.size(); slot++) {
            isFree[slot] = samples.mayConcludeAnything(rules.get(slot));
            classBits[slot] = Bits.ofClasses(counts.get(slot), isFree[slot]);
            ruleBits[slot] = slot == size() ? 0 : samples.length(rules.get(slot));
        }
    }

    /** The number of rules, which is also the default's slot. */
    int size() {
        return rules.size() - 1;
    }

    /** The slot's rule, with its class. */
    Rule rule(int slot) {
        return rules.get(slot);
    }

    /** How many samples of the class the slot decides. */
    int count(int slot, int outcome) {
        return counts.get(slot)[outcome];
    }

    /** How many bits longer the description would be without the slot's rule. */
    double worth(int slot) {
        return without(slot).bits() - bits();
    }

    Samples samples() {
        return samples;
    }

    double bits() {
        double bits = 0;
        for (int slot = 0; slot <= size(); slot++) {
            bits += classBits[slot] + ruleBits[slot];
        }
        return bits;
    }

    int errors() {
        int errors = 0;
        for (int slot = 0; slot <= size(); slot++) {
            errors += Arrays.stream(counts.get(slot)).sum()
                    - count(slot, rule(slot).conclusion());
        }
        return errors;
    }

    /** The class of a sample that need not be among those learned from. */
    int classOf(int[] codes) {
        return rules.stream()
                .filter(rule -> samples.alphabet().fits(rule, codes))
                .findFirst()
                .orElseThrow()
                .conclusion();
    }

    /** The samples that the list gets wrong, as bits of one 64-bit word of {@link Samples}. */
    long wrongIn(int word) {
        long wrong = 0;
        for (int slot = 0; slot <= size(); slot++) {
            wrong |= rule(slot).conclusion() == samples.outcome(word) ? 0 : decided.get(slot)[word];
        }
        return wrong;
    }

    DecisionList with(Rule rule, int place) {
        List<Rule> changed = new ArrayList<>(rules.subList(0, size()));
        changed.add(place, rule);
        return new DecisionList(samples, changed);
    }

    DecisionList without(int slot) {
        List<Rule> changed = new ArrayList<>(rules.subList(0, size()));
        changed.remove(slot);
        return new DecisionList(samples, changed);
    }

    /** Tries the rule at every place, in one pass over the samples. */
    Offer offer(Rule rule) {
        int[][] taken = takenFromEachSlot(samples.cover(rule));
        boolean free = samples.mayConcludeAnything(rule);
        int[] own = new int[samples.classes()];
        int[] left = new int[samples.classes()];
        double savedBelow = 0;
        double bestSaved = 0;
        int bestPlace = size();
        int conclusion = rule.conclusion();
        for (int slot = size(); slot >= 0; slot--) {
            if (taken[slot] == null) {
                continue;
            }
            int leftHere = 0;
            for (int outcome = 0; outcome < own.length; outcome++) {
                own[outcome] += taken[slot][outcome];
                left[outcome] = count(slot, outcome) - taken[slot][outcome];
                leftHere += left[outcome];
            }
            savedBelow += classBits[slot] + (leftHere == 0 ? ruleBits[slot] : -Bits.ofClasses(left, isFree[slot]));
            double saved = savedBelow - Bits.ofClasses(own, free);
            if (saved > bestSaved) {
                bestSaved = saved;
                bestPlace = slot;
                conclusion = commonest(own);
            }
        }
        return new Offer(
                new Rule(rule.symbols(), conclusion, rule.strength()), bestPlace, bestSaved, samples.length(rule));
    }

    /** The count of each class, or null for a slot that loses nothing. */
    private int[][] takenFromEachSlot(long[] cover) {
        int[][] taken = new int[size() + 1][];
        for (int word = 0; word < cover.length; word++) {
            for (long rest = cover[word]; rest != 0; ) {
                int slot = slotOfSample[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                long ofSlot = rest & decided.get(slot)[word];
                if (taken[slot] == null) {
                    taken[slot] = new int[samples.classes()];
                }
                taken[slot][samples.outcome(word)] += Long.bitCount(ofSlot) * samples.weight(word);
                rest ^= ofSlot;
            }
        }
        return taken;
    }

    private void addSlot(Rule rule, long[] open, boolean isDefault) {
        long[] own = samples.cover(rule);
        int[] ofClass = new int[samples.classes()];
        for (int word = 0; word < own.length; word++) {
            own[word] &= open[word];
            open[word] ^= own[word];
            ofClass[samples.outcome(word)] += Long.bitCount(own[word]) * samples.weight(word);
            for (long rest = own[word]; rest != 0; rest &= rest - 1) {
                slotOfSample[word * Long.SIZE + Long.numberOfTrailingZeros(rest)] = (byte) rules.size();
            }
        }
        int conclusion = commonest(ofClass);
        if (isDefault || ofClass[conclusion] > 0) {
            rules.add(keepsClasses ? rule : new Rule(rule.symbols(), conclusion, rule.strength()));
            decided.add(own);
            counts.add(ofClass);
        }
    }

    private static int commonest(int[] counts) {
        int commonest = 0;
        for (int outcome = 1; outcome < counts.length; outcome++) {
            commonest = counts[outcome] > counts[commonest] ? outcome : commonest;
        }
        return commonest;
    }
}
