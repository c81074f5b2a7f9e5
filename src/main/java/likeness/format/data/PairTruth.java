package likeness.format.data;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.work.InputException;

/** Reads truth that lists pairs with a label each. */
final class PairTruth {
    private PairTruth() {}

    static OpenedTruth ofLabelledPairs(Table table, int label, ListedPairs listed, OpenedData data) {
        Long2IntMap same = new Long2IntOpenHashMap();
        Long2IntMap different = new Long2IntOpenHashMap();
        long[] pairs = listed.pairs();
        for (int row = 0; row < pairs.length; row++) {
            Answer answer = Verdicts.read(table, row, label);
            if (answer == Answer.UNKNOWN || Pair.left(pairs[row]) == Pair.right(pairs[row])) {
                continue;
            }
            Long2IntMap opposite = answer == Answer.SAME ? different : same;
            if (opposite.containsKey(pairs[row])) {
                throw new InputException(table.name() + " labels the pair " + name(pairs[row], data.dataset())
                        + " both ways, on lines " + opposite.get(pairs[row]) + " and " + table.line(row) + ".");
            }
            (answer == Answer.SAME ? same : different).putIfAbsent(pairs[row], table.line(row));
        }
        LabelledPairs truth = new LabelledPairs(same.keySet(), different.keySet());
        DisjointSets linked = truth.linked(data.dataset().size());
        long[] contradicted = different
                .keySet()
                .longStream()
                .filter(pair -> linked.find(Pair.left(pair)) == linked.find(Pair.right(pair)))
                .toArray();
        List<String> warnings = Arrays.stream(contradicted)
                .boxed()
                .min(Comparator.comparingInt(pair -> different.get((long) pair)))
                .map(first -> table.name() + " contradicts itself: a chain of matches joins "
                        + Wording.count(contradicted.length, "pair") + " labelled as different, such as "
                        + name(first, data.dataset()) + " on line " + different.get((long) first)
                        + ". Each pair is taken as labelled.")
                .stream()
                .toList();
        OpenedTruth opened = new OpenedTruth(data, truth, "Labelled pairs", List.of(), warnings);
        return Verdicts.isLikenessOwn(table, label)
                ? opened.with(
                        List.of(table.name() + " has its labels in \"match\", which looks like Likeness's own verdict. "
                                + "Put yours in a column called label."))
                : opened;
    }

    private static String name(long pair, Dataset dataset) {
        return Stream.of(Pair.left(pair), Pair.right(pair))
                .map(profile -> Wording.quote(dataset.id(profile)))
                .sorted()
                .collect(Collectors.joining(" and "));
    }
}
