package likeness.learn.rules;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Bins a column of numbers by splitting, again and again, wherever that best separates the classes. A stretch with no telling place is halved instead, since a column may matter only together with another. */
final class Cuts {
    private static final int FEWEST = 5;
    private static final int MOST = 15;

    /** Splits a stretch of the sorted rows before {@code at}. The merit is the bits saved, or under 1 for a halving. */
    private record Split(int from, int at, int to, double merit) {}

    private final double[] numbers;
    private final int[] outcomes;
    private final int classes;

    private Cuts(double[] unsorted, int[] outcomeOfRow, int classes) {
        int[] rows = IntStream.range(0, unsorted.length)
                .filter(row -> !Double.isNaN(unsorted[row]))
                .toArray();
        DoubleArrays.radixSortIndirect(rows, unsorted, false);
        this.numbers = Arrays.stream(rows).mapToDouble(row -> unsorted[row]).toArray();
        this.outcomes = Arrays.stream(rows).map(row -> outcomeOfRow[row]).toArray();
        this.classes = classes;
    }

    /** The bins' edges, ascending. Rows whose number is NaN take no part. */
    static double[] find(double[] numbers, int[] outcomes, int classes) {
        return new Cuts(numbers, outcomes, classes).edges();
    }

    /** The number with the fewest digits that is above {@code low} and not above {@code high}. */
    static double roundBetween(double low, double high) {
        BigDecimal middle = BigDecimal.valueOf(low / 2 + high / 2);
        for (int digits = 1; digits < MathContext.DECIMAL64.getPrecision(); digits++) {
            double round =
                    middle.round(new MathContext(digits, RoundingMode.HALF_UP)).doubleValue();
            if (round > low && round <= high) {
                return round;
            }
        }
        return high;
    }

    private double[] edges() {
        int wanted = Math.max(FEWEST, Math.min(MOST, (int) Math.sqrt(numbers.length) / 8));
        Queue<Split> splits = new PriorityQueue<>(
                Comparator.comparingDouble(Split::merit).reversed().thenComparingInt(Split::at));
        SortedSet<Integer> places = new TreeSet<>();
        best(0, numbers.length).ifPresent(splits::add);
        while (places.size() < wanted && !splits.isEmpty()) {
            Split split = splits.remove();
            places.add(split.at());
            best(split.from(), split.at()).ifPresent(splits::add);
            best(split.at(), split.to()).ifPresent(splits::add);
        }
        return places.stream()
                .mapToDouble(at -> roundBetween(numbers[at - 1], numbers[at]))
                .toArray();
    }

    private Optional<Split> best(int from, int to) {
        int[] below = new int[classes];
        int[] above = new int[classes];
        Arrays.stream(outcomes, from, to).forEach(outcome -> above[outcome]++);
        double whole = Bits.ofClasses(above, true);
        if (whole < Pruning.NOTICEABLE) {
            return Optional.empty();
        }
        Split best = null;
        for (int at = from + 1; at < to; at++) {
            below[outcomes[at - 1]]++;
            above[outcomes[at - 1]]--;
            if (numbers[at - 1] < numbers[at]) {
                double bits = whole - Bits.ofClasses(below, true) - Bits.ofClasses(above, true);
                // With this many places to split, the best would save this much by chance.
                double merit =
                        bits >= Bits.log2(to - from) ? bits : (double) Math.min(at - from, to - at) / numbers.length;
                best = best == null || merit > best.merit() ? new Split(from, at, to, merit) : best;
            }
        }
        return Optional.ofNullable(best);
    }
}
