package likeness.score.cosine;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.Explanation;
import likeness.score.Scoring;
import likeness.score.VectorTable;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** One set of weights applied to one dataset. The links are found when first asked for: listed pairs need none. */
final class CosineScoring implements Scoring {
    private static final int PROFILES_PER_TASK = 256;
    private static final int PAIRS_PER_TASK = 16_384;
    private static final int VALUES_SHOWN = 3;

    private final ValueIndex index;
    private final double[] genes;
    private final LinkType linkType;
    private final Work work;
    private final double[] setWeights;
    private final double[] inverseNorms;
    private @Nullable ScoredPairs links;

    CosineScoring(ValueIndex index, double[] genes, LinkType linkType, Work work) {
        this.index = index;
        this.genes = genes;
        this.linkType = linkType.on(index.dataset());
        this.work = work;
        setWeights = new double[index.sets().count()];
        Arrays.setAll(setWeights, set -> index.sets().weight(set, genes));
        inverseNorms = new double[index.dataset().size()];
        for (int profile = 0; profile < inverseNorms.length; profile++) {
            double squared = 0;
            for (int entry = index.start(profile); entry < index.start(profile + 1); entry++) {
                squared += weight(entry) * weight(entry);
            }
            inverseNorms[profile] = CosineModel.inverseNorm(squared);
        }
    }

    @Override
    public synchronized ScoredPairs links() {
        if (links == null) {
            int profiles = inverseNorms.length;
            Holders holders = Holders.of(index, IntStream.range(0, profiles).toArray(), set -> setWeights[set] > 0);
            // A task clears arrays as long as the dataset, so there are never many tasks.
            int length = Math.max(PROFILES_PER_TASK, profiles / 64);
            links = joined(work.mapRanges("Scoring", profiles, length, (from, to) -> linksOf(holders, from, to)));
        }
        return links;
    }

    @Override
    public double[] score(long[] pairs, Work scoringWork) {
        double[] scores = new double[pairs.length];
        scoringWork.forRanges("Scoring", pairs.length, PAIRS_PER_TASK, (from, to) -> {
            for (int i = from; i < to; i++) {
                scores[i] = score(Pair.left(pairs[i]), Pair.right(pairs[i]));
            }
        });
        return scores;
    }

    @Override
    public Explanation explain(int a, int b) {
        int left = Math.min(a, b);
        int right = Math.max(a, b);
        double scale = CosineModel.scale(inverseNorms[left], inverseNorms[right]);
        Map<String, Double> amounts = new TreeMap<>();
        Map<String, List<String>> values = new HashMap<>();
        index.forEachShared(left, right, (entry, other) -> {
            String first = heaviestField(entry);
            String second = heaviestField(other);
            String name = first.equals(second) ? first : first + " / " + second;
            amounts.merge(name, weight(entry) * weight(other) * scale, Double::sum);
            values.computeIfAbsent(name, unused -> new ArrayList<>()).add(index.text(index.value(entry)));
        });
        List<Explanation.Part> parts = amounts.entrySet().stream()
                .map(part -> new Explanation.Part(
                        part.getKey(), part.getValue(), describe(values.getOrDefault(part.getKey(), List.of()))))
                .sorted(Comparator.comparingDouble(Explanation.Part::amount).reversed())
                .toList();
        return new Explanation(score(left, right), Explanation.Scale.SCORE, parts);
    }

    @Override
    public Optional<VectorTable> vectors(int left, int right) {
        Map<String, VectorTable.Coordinate> ofLeft = vector(left);
        Map<String, VectorTable.Coordinate> ofRight = vector(right);
        return Optional.of(new VectorTable(Stream.of(
                        ofLeft.keySet().stream().filter(ofRight::containsKey),
                        ofLeft.keySet().stream(),
                        ofRight.keySet().stream())
                .flatMap(values -> values)
                .distinct()
                .map(value -> new VectorTable.Dimension(
                        value,
                        ofLeft.getOrDefault(value, VectorTable.Coordinate.ABSENT),
                        ofRight.getOrDefault(value, VectorTable.Coordinate.ABSENT)))
                .toList()));
    }

    @Override
    public boolean isExhaustive() {
        return true;
    }

    private double score(int left, int right) {
        double[] dot = {0};
        index.forEachShared(left, right, (entry, other) -> dot[0] += weight(entry) * weight(other));
        return similarity(dot[0], left, right);
    }

    /** The links from each of these profiles to the later ones. */
    private ScoredPairs linksOf(Holders holders, int from, int to) {
        double[] dots = new double[inverseNorms.length];
        // A bit for each profile. BitSet's checks would double the cost of these loops, which sweeps spend much time
        // in.
        long[] met = new long[dots.length / Long.SIZE + 1];
        LongArrayList pairs = new LongArrayList();
        DoubleArrayList scores = new DoubleArrayList();
        for (int a = from; a < to; a++) {
            addDots(holders, a, dots, met);
            for (int word = a / Long.SIZE; word < met.length; word++) {
                for (long bits = met[word]; bits != 0; bits &= bits - 1) {
                    int b = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                    if (linkType.allows(index.dataset(), a, b)) {
                        pairs.add(Pair.of(a, b));
                        scores.add(similarity(dots[b], a, b));
                    }
                    dots[b] = 0;
                }
                met[word] = 0;
            }
        }
        return new ScoredPairs(pairs.toLongArray(), scores.toDoubleArray());
    }

    /** Adds the profile's dot product with each later one that shares a value, and marks those as met. */
    private void addDots(Holders holders, int profile, double[] dots, long[] met) {
        int[] ranks = holders.ranks();
        int[] sets = holders.sets();
        for (int entry = index.start(profile); entry < index.start(profile + 1); entry++) {
            int own = holders.slotOfEntry()[entry];
            int end = own < 0 ? 0 : holders.start()[index.value(entry) + 1];
            double weight = weight(entry);
            for (int slot = own + 1; slot < end; slot++) {
                dots[ranks[slot]] += weight * setWeights[sets[slot]];
                met[ranks[slot] / Long.SIZE] |= 1L << ranks[slot];
            }
        }
    }

    private double similarity(double dot, int a, int b) {
        return CosineModel.similarity(dot, inverseNorms[a], inverseNorms[b]);
    }

    private Map<String, VectorTable.Coordinate> vector(int profile) {
        Map<String, VectorTable.Coordinate> vector = new LinkedHashMap<>();
        for (int entry = index.start(profile); entry < index.start(profile + 1); entry++) {
            vector.put(index.text(index.value(entry)), new VectorTable.Coordinate(heaviestField(entry), weight(entry)));
        }
        return vector;
    }

    private String heaviestField(int entry) {
        return index.dataset().fields().get(index.sets().heaviest(index.set(entry), genes));
    }

    private double weight(int entry) {
        return setWeights[index.set(entry)];
    }

    private static ScoredPairs joined(List<ScoredPairs> parts) {
        int size = parts.stream().mapToInt(ScoredPairs::size).sum();
        ScoredPairs all = new ScoredPairs(new long[size], new double[size]);
        int at = 0;
        for (ScoredPairs part : parts) {
            System.arraycopy(part.pairs(), 0, all.pairs(), at, part.size());
            System.arraycopy(part.scores(), 0, all.scores(), at, part.size());
            at += part.size();
        }
        return all;
    }

    private static String describe(List<String> shared) {
        String shown = String.join(", ", shared.subList(0, Math.min(VALUES_SHOWN, shared.size())));
        return shared.size() > VALUES_SHOWN ? shown + " and " + (shared.size() - VALUES_SHOWN) + " more" : shown;
    }
}
