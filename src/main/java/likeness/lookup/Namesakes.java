package likeness.lookup;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.text.Folding;

/**
 * Tells two rows of the master that are one entity from two that only look alike to a query, by the columns that the
 * query lacks. Two John Smiths with other addresses and emails make "John Smith" doubtful; two copies of one do not.
 */
final class Namesakes {
    private static final int SAMPLE = 500;

    /** In a column with a lower share of different values, two rows agree by chance too often. */
    private static final double LEAST_VARIETY = 0.2;

    /** Values are alike if this share of the shorter one's trigrams is in the longer. */
    private static final double ALIKE = 0.7;

    private static final int TRIGRAM = 3;

    private final Dataset master;
    private final BitSet telling = new BitSet();

    Namesakes(Dataset master, List<String> unasked) {
        this.master = master;
        List<Map<Integer, String>> sample = IntStream.range(0, Math.min(master.size(), SAMPLE))
                .mapToObj(this::valuesOf)
                .toList();
        for (String name : unasked) {
            int field = master.fieldIndex(name);
            List<String> values = sample.stream()
                    .flatMap(row -> Stream.ofNullable(row.get(field)))
                    .toList();
            telling.set(field, new HashSet<>(values).size() > LEAST_VARIETY * values.size());
        }
    }

    /**
     * Whether the telling columns in which the two clash outnumber those in which they agree.
     *
     * @param asked how many values the query has. They speak for the two being one, so the clashes must lead by as many.
     */
    boolean areDifferent(int a, int b, int asked) {
        Map<Integer, String> ofA = valuesOf(a);
        Map<Integer, String> ofB = valuesOf(b);
        int lead = telling.stream()
                .filter(field -> ofA.containsKey(field) && ofB.containsKey(field))
                .map(field -> areAlike(ofA.getOrDefault(field, ""), ofB.getOrDefault(field, "")) ? -1 : 1)
                .sum();
        return lead >= asked;
    }

    private static boolean areAlike(String a, String b) {
        if (a.length() > b.length()) {
            return areAlike(b, a);
        }
        int trigrams = a.length() - TRIGRAM + 1;
        return trigrams <= 0
                ? a.equals(b)
                : IntStream.range(0, trigrams)
                                .filter(at -> b.contains(a.substring(at, at + TRIGRAM)))
                                .count()
                        >= ALIKE * trigrams;
    }

    private Map<Integer, String> valuesOf(int profile) {
        Map<Integer, String> values = new HashMap<>();
        FieldValueCursor value = new FieldValueCursor(master);
        for (value.moveTo(profile); value.next(); ) {
            values.putIfAbsent(value.field(), Folding.nameKey(value.folded()));
        }
        return values;
    }
}
