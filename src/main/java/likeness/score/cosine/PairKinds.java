package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * The training pairs that share a value, merged. Pairs of one kind have the same label, and under any weights the same
 * two norms and dot product, so one stands for all with a count. A <em>shape</em> is a class of profiles whose norms
 * have the same formula.
 */
final class PairKinds {
    /** The most kinds of pair and steps of dot products together. Each costs memory, and time in every generation. */
    static final int MAX_KINDS = 10_000_000;

    /** Takes one kind: the shapes of its two profiles, the formula of its dot product, and how many pairs it has. */
    interface Visitor {
        void visit(int leftShape, int rightShape, int dot, boolean match, int pairs);
    }

    private static final int PROFILES_PER_REPORT = 64;

    private final ValueIndex index;
    private final DotProducts formulas = new DotProducts();
    private final IntArrayList normOfShape = new IntArrayList();
    private final int[] shapeOf;

    /** For each left shape, the count of each right shape, dot product and label. */
    private final List<Long2IntOpenHashMap> counts = new ArrayList<>();

    private long size;

    PairKinds(ValueIndex index, Truth truth, Work work) {
        this.index = index;
        shapeOf = new int[index.dataset().size()];
        Int2IntOpenHashMap shapeOfNorm = new Int2IntOpenHashMap();
        for (int profile = 0; profile < shapeOf.length; profile++) {
            int norm = normOf(profile);
            if (!shapeOfNorm.containsKey(norm)) {
                shapeOfNorm.put(norm, normOfShape.size());
                normOfShape.add(norm);
                counts.add(new Long2IntOpenHashMap());
            }
            shapeOf[profile] = shapeOfNorm.get(norm);
        }
        if (truth instanceof Entities entities) {
            countAll(entities, work);
        } else {
            countListed((LabelledPairs) truth, work);
        }
    }

    DotProducts formulas() {
        return formulas;
    }

    /** The formula of each shape's squared norm. */
    int[] normOfShape() {
        return normOfShape.toIntArray();
    }

    void forEach(Visitor visitor) {
        for (int shape = 0; shape < counts.size(); shape++) {
            int left = shape;
            counts.get(left).long2IntEntrySet().fastForEach(kind -> {
                int dotAndAnswer = (int) kind.getLongKey();
                visitor.visit(
                        left,
                        ValueIndex.high(kind.getLongKey()),
                        dotAndAnswer >> 1,
                        (dotAndAnswer & 1) == 1,
                        kind.getIntValue());
            });
        }
    }

    private int normOf(int profile) {
        int norm = DotProducts.ZERO;
        int times = 0;
        int end = index.start(profile + 1);
        for (int entry = index.start(profile); entry < end; entry++) {
            times++;
            if (entry + 1 == end || index.set(entry + 1) != index.set(entry)) {
                norm = formulas.plus(norm, formulas.squares(index.set(entry), times));
                times = 0;
            }
        }
        return norm;
    }

    private void countListed(LabelledPairs truth, Work work) {
        long[] pairs = truth.pairs();
        for (int i = 0; i < pairs.length; i++) {
            int a = Pair.left(pairs[i]);
            int b = Pair.right(pairs[i]);
            int[] dot = {DotProducts.ZERO};
            index.forEachShared(
                    a,
                    b,
                    (entry, other) ->
                            dot[0] = formulas.plus(dot[0], formulas.term(index.set(entry), index.set(other))));
            if (dot[0] != DotProducts.ZERO) {
                count(counts.get(shapeOf[a]), shapeOf[b], dot[0], truth.answer(a, b) == Answer.SAME);
            }
            checkpoint(i, pairs.length, work);
        }
    }

    /** Visits only the pairs that share a value, in the order of their shapes so that each kind is seen one way round. */
    private void countAll(Entities truth, Work work) {
        int[] profiles = IntStream.range(0, shapeOf.length)
                .filter(profile -> truth.entityOf(profile) != Entities.NONE)
                .toArray();
        IntArrays.mergeSort(profiles, (a, b) -> shapeOf[a] - shapeOf[b]);
        int[] shapes = Arrays.stream(profiles).map(profile -> shapeOf[profile]).toArray();
        int[] entities = Arrays.stream(profiles).map(truth::entityOf).toArray();
        Holders holders = Holders.of(index, profiles, set -> true);
        int[] dots = new int[profiles.length];
        int[] met = new int[profiles.length];
        for (int rank = 0; rank < profiles.length; rank++) {
            int metCount = 0;
            for (int entry = index.start(profiles[rank]); entry < index.start(profiles[rank] + 1); entry++) {
                metCount = addToLaterHolders(holders, entry, dots, met, metCount);
            }
            Long2IntOpenHashMap ofShape = counts.get(shapes[rank]);
            for (int i = 0; i < metCount; i++) {
                int other = met[i];
                count(ofShape, shapes[other], dots[other], entities[other] == entities[rank]);
                dots[other] = DotProducts.ZERO;
            }
            checkpoint(rank, profiles.length, work);
        }
    }

    /** Adds the entry's term to the dot product with each later holder of its value, and lists those newly met. */
    private int addToLaterHolders(Holders holders, int entry, int[] dots, int[] met, int metSoFar) {
        int metCount = metSoFar;
        int set = -1;
        int term = -1;
        int alone = DotProducts.ZERO;
        int end = holders.start()[index.value(entry) + 1];
        for (int slot = holders.slotOfEntry()[entry] + 1; slot < end; slot++) {
            if (holders.sets()[slot] != set) {
                set = holders.sets()[slot];
                term = formulas.term(index.set(entry), set);
                alone = formulas.plus(DotProducts.ZERO, term);
            }
            int other = holders.ranks()[slot];
            if (dots[other] == DotProducts.ZERO) {
                met[metCount++] = other;
                dots[other] = alone;
            } else {
                dots[other] = formulas.plus(dots[other], term);
            }
        }
        return metCount;
    }

    private void count(Long2IntOpenHashMap ofLeftShape, int rightShape, int dot, boolean match) {
        if (ofLeftShape.addTo(ValueIndex.pack(rightShape, dot << 1 | (match ? 1 : 0)), 1) == 0) {
            size++;
        }
    }

    private void checkpoint(int done, int all, Work work) {
        if (done % PROFILES_PER_REPORT == 0) {
            work.report("Merging pairs", (double) done / all);
        }
        if (size + formulas.count() > MAX_KINDS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The training pairs share values in more than %,d different ways, which is the cosine model's"
                            + " limit. Train on fewer profiles or labels, or use the evidence model.",
                    MAX_KINDS));
        }
    }
}
