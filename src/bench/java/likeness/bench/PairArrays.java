package likeness.bench;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import likeness.pairs.Pair;
import likeness.score.LogLoss;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.truth.Answer;
import likeness.truth.LabelledData;

/**
 * The cosine model's loss for one chromosome, as a competent user of a GA library would write it: primitive arrays,
 * each norm computed once, and pairs that share no value folded into a constant. It shares no code with the model.
 *
 * @param fieldsOfSet each set of fields under which a value stands in one profile
 * @param setsOfProfile a set for each of the profile's values
 * @param pairs for each pair, in a row: two profiles, how many pairs it stands for (negative for a match), the number
 *     of shared values, and two sets for each of those
 */
record PairArrays(int[][] fieldsOfSet, int[][] setsOfProfile, int[] pairs, double constant, long allPairs) {
    private static final int HEAD = 4;

    static PairArrays of(LabelledData data) {
        Map<Set<Integer>, Integer> sets = new LinkedHashMap<>();
        Map<String, IntArrayList> holders = new HashMap<>();
        int[][] setsOfProfile = new int[data.dataset().size()][];
        IntArrayList[] shared = new IntArrayList[setsOfProfile.length];
        Arrays.setAll(shared, unused -> new IntArrayList());
        IntArrayList pairs = new IntArrayList();
        long others = data.truth().known();
        long otherMatches = data.truth().matches();
        for (int profile = 0; profile < setsOfProfile.length; profile++) {
            IntArrayList own = new IntArrayList();
            for (Map.Entry<String, Set<Integer>> value :
                    fieldsOfValues(data.dataset(), profile).entrySet()) {
                int set = sets.computeIfAbsent(value.getValue(), unused -> sets.size());
                own.add(set);
                IntArrayList earlier = holders.computeIfAbsent(value.getKey(), unused -> new IntArrayList());
                for (int i = 0; i < earlier.size(); i += 2) {
                    shared[earlier.getInt(i)].add(earlier.getInt(i + 1));
                    shared[earlier.getInt(i)].add(set);
                }
                earlier.add(profile);
                earlier.add(set);
            }
            setsOfProfile[profile] = own.toIntArray();
            for (int other = 0; other < profile; other++) {
                Answer answer =
                        shared[other].isEmpty() ? Answer.UNKNOWN : data.truth().answer(other, profile);
                if (answer != Answer.UNKNOWN) {
                    pairs.addAll(IntList.of(other, profile, answer == Answer.SAME ? -1 : 1, shared[other].size() / 2));
                    pairs.addAll(shared[other]);
                    others--;
                    otherMatches -= answer == Answer.SAME ? 1 : 0;
                }
                shared[other].clear();
            }
        }
        return new PairArrays(
                sets.keySet().stream()
                        .map(set -> set.stream().mapToInt(field -> field).toArray())
                        .toArray(int[][]::new),
                setsOfProfile,
                pairs.toIntArray(),
                otherMatches * LogLoss.of(0, true) + (others - otherMatches) * LogLoss.of(0, false),
                data.truth().known());
    }

    /** The same loss with one of each kind of profile and pair, as Likeness has it. */
    PairArrays merged() {
        Map<IntList, Integer> shapes = new LinkedHashMap<>();
        int[] shapeOf = Arrays.stream(setsOfProfile)
                .mapToInt(sets -> shapes.computeIfAbsent(
                        IntList.of(IntStream.of(sets).sorted().toArray()), unused -> shapes.size()))
                .toArray();
        Map<IntList, Integer> counts = new LinkedHashMap<>();
        for (int at = 0; at < pairs.length; at += HEAD + 2 * pairs[at + 3]) {
            int left = shapeOf[pairs[at]];
            int right = shapeOf[pairs[at + 1]];
            IntArrayList kind =
                    IntArrayList.of(Math.min(left, right), Math.max(left, right), pairs[at + 2], pairs[at + 3]);
            long[] terms = new long[pairs[at + 3]];
            for (int i = 0; i < terms.length; i++) {
                terms[i] = Pair.of(pairs[at + HEAD + 2 * i], pairs[at + HEAD + 2 * i + 1]);
            }
            Arrays.sort(terms);
            for (long term : terms) {
                kind.add(Pair.left(term));
                kind.add(Pair.right(term));
            }
            counts.merge(kind, 1, Integer::sum);
        }
        IntArrayList kinds = new IntArrayList();
        counts.forEach((kind, count) -> {
            kinds.addAll(kind);
            kinds.set(kinds.size() - kind.size() + 2, kind.getInt(2) * count);
        });
        return new PairArrays(
                fieldsOfSet,
                shapes.keySet().stream().map(IntList::toIntArray).toArray(int[][]::new),
                kinds.toIntArray(),
                constant,
                allPairs);
    }

    double loss(double[] genes) {
        double[] weights = new double[fieldsOfSet.length];
        for (int set = 0; set < weights.length; set++) {
            for (int field : fieldsOfSet[set]) {
                weights[set] = Math.max(weights[set], genes[field]);
            }
        }
        double[] inverseNorms = new double[setsOfProfile.length];
        for (int profile = 0; profile < inverseNorms.length; profile++) {
            double squared = 0;
            for (int set : setsOfProfile[profile]) {
                squared += weights[set] * weights[set];
            }
            inverseNorms[profile] = squared > 0 ? 1 / Math.sqrt(squared) : 0;
        }
        double total = constant;
        for (int at = 0; at < pairs.length; ) {
            double left = inverseNorms[pairs[at]];
            double right = inverseNorms[pairs[at + 1]];
            int count = pairs[at + 2];
            int end = at + HEAD + 2 * pairs[at + 3];
            double dot = 0;
            for (at += HEAD; at < end; at += 2) {
                dot += weights[pairs[at]] * weights[pairs[at + 1]];
            }
            double similarity = dot * Math.min(left * right, (left + right) / 2);
            double clamped = Math.min(Math.max(similarity, LogLoss.CLAMP), 1 - LogLoss.CLAMP);
            total -= Math.abs(count) * Math.log(count < 0 ? clamped : 1 - clamped);
        }
        return total / allPairs;
    }

    private static Map<String, Set<Integer>> fieldsOfValues(Dataset dataset, int profile) {
        Map<String, Set<Integer>> fields = new HashMap<>();
        FieldValueCursor facts = new FieldValueCursor(dataset);
        for (facts.moveTo(profile); facts.next(); ) {
            fields.computeIfAbsent(facts.folded(), unused -> new TreeSet<>()).add(facts.field());
        }
        fields.remove("");
        return fields;
    }
}
