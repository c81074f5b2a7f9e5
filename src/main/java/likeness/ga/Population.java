package likeness.ga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chromosomes that have been measured.
 *
 * @param measures the loss or strength of each member; never changed
 */
public record Population<C>(List<C> members, double[] measures, Goal goal) {
    public int size() {
        return members.size();
    }

    /** The index of the best member, and the first of those among equals. */
    int leader() {
        int leader = 0;
        for (int i = 1; i < measures.length; i++) {
            if (goal.isBetter(measures[i], measures[leader])) {
                leader = i;
            }
        }
        return leader;
    }

    double mean() {
        double sum = 0;
        for (double measure : measures) {
            sum += measure;
        }
        return sum / measures.length;
    }

    double[] fitness() {
        double[] fitness = new double[measures.length];
        Arrays.setAll(fitness, i -> goal.fitness(measures[i]));
        return fitness;
    }

    /** The members' indexes, best first. */
    int[] ranking() {
        return Selection.ranking(fitness());
    }

    Population<C> with(int index, C member, double measure) {
        List<C> changed = new ArrayList<>(members);
        double[] changedMeasures = measures.clone();
        changed.set(index, member);
        changedMeasures[index] = measure;
        return new Population<>(changed, changedMeasures, goal);
    }
}
