package likeness.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the rows of entities spread over sources.
 *
 * @param sizes the sources' relative sizes
 * @param copyShares for each source, the share of its entities that it holds more than once
 * @param overlap the chance that an entity of a source is also in another that is no smaller
 * @param largestCluster the most rows that one source holds of one entity
 */
record Linkage(double[] sizes, double[] copyShares, double overlap, int largestCluster) {
    /** The linkages that suit a scenario. */
    enum Habit {
        ANY,
        /** Two or more sources, mostly without copies inside. */
        ACROSS,
        /** Two sources of one schema, without copies inside. */
        WAVES,
        /** Many rows of each entity, mostly in one source. */
        REPEATED
    }

    static Linkage draw(Habit habit, int rows, Dice dice) {
        int count = (int)
                switch (habit) {
                    case ANY -> dice.level(1, 1, 1, 1, 1, 2, 2, 2, 3, 4);
                    case ACROSS -> dice.level(2, 2, 2, 2, 2, 3, 4);
                    case WAVES -> 2;
                    case REPEATED -> dice.level(1, 1, 1, 2);
                };
        count = Math.min(count, Math.max(2, rows / 8));
        double inequality =
                habit == Habit.WAVES ? 1.5 : Math.min(dice.level(1, 1.5, 1.5, 4, 12, 100), Math.max(1, rows / 15.0));
        double[] sizes = IntStream.range(0, count)
                .mapToDouble(s -> s == 0 ? 1 : 1 / dice.uniform(Math.sqrt(inequality), inequality))
                .toArray();
        double[] copyShares = new double[count];
        boolean oneToOne = count > 1
                && habit != Habit.REPEATED
                && (habit == Habit.WAVES || dice.chance(habit == Habit.ACROSS ? 0.6 : 0.4));
        if (!oneToOne) {
            Arrays.fill(
                    copyShares,
                    habit == Habit.REPEATED
                            ? dice.level(0.4, 0.7, 0.9, 1)
                            : dice.level(0, 0.01, 0.05, 0.05, 0.15, 0.3, 0.3, 0.6, 1));
            if (count > 1 && dice.chance(0.5)) {
                copyShares[dice.below(count)] = 0;
            }
        }
        double largest = habit == Habit.REPEATED
                ? dice.level(6, 15, 40, 100, 400)
                : dice.level(2, 2, 2, 3, 3, 5, 8, 15, 40, 200);
        return new Linkage(sizes, copyShares, dice.level(0.02, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 1), (int)
                Math.max(2, Math.min(largest, rows / 6.0)));
    }

    /** The source of each row of one entity. */
    List<Integer> place(Dice dice) {
        int home = dice.weighted(sizes);
        List<Integer> rows = new ArrayList<>();
        for (int s = 0; s < sizes.length; s++) {
            if (s == home || dice.chance(overlap * Math.min(1, sizes[s] / sizes[home]))) {
                int copies = dice.chance(copyShares[s])
                        ? 1 + dice.zipf(1 + dice.zipf(largestCluster - 1, largestCluster / 4.0), 1)
                        : 0;
                rows.addAll(Collections.nCopies(1 + copies, s));
            }
        }
        return rows;
    }
}
