package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.lab.statistics.Friedman;
import likeness.lab.statistics.Nemenyi;

/**
 * Entrants in order of mean rank over several tasks, tested as Demšar describes: Friedman's test, and then Nemenyi's.
 * Each task is one observation, an entrant's mean over the seeds, since figures of different tasks do not compare.
 *
 * @param tasks those that count: every entrant has finished a seed of each
 * @param places best first, of the entrants that all those tasks have
 * @param permutationP of Friedman's test
 */
public record TaskRanking(
        List<Ranking> tasks, List<Place> places, Friedman overall, double permutationP, double criticalDifference) {
    /**
     * One entrant's figures.
     *
     * @param means one for each task
     */
    public record Place(Entrant entrant, double[] means, double meanRank) {}

    /** Neighbours in the ranking of which no two differ clearly: the places from {@code first} to {@code last}. */
    public record Group(int first, int last) {}

    /** Empty unless there are two entrants and two tasks to compare. */
    static Optional<TaskRanking> of(List<Ranking> rankings) {
        List<Ranking> tasks = rankings.stream()
                .filter(ranking -> ranking.pairedSeeds() > 0 && ranking.hasEveryCombination())
                .toList();
        if (tasks.size() < 2) {
            return Optional.empty();
        }
        List<Map<Integer, Double>> costOfEntrant = tasks.stream()
                .map(task -> task.places().stream()
                        .collect(Collectors.toMap(place -> place.entrant().index(), Ranking.Place::meanCost)))
                .toList();
        List<Entrant> entrants = tasks.get(0).result().entrants().stream()
                .filter(entrant -> costOfEntrant.stream().allMatch(task -> task.containsKey(entrant.index())))
                .toList();
        if (entrants.size() < 2) {
            return Optional.empty();
        }
        List<double[]> costs = entrants.stream()
                .map(entrant -> costOfEntrant.stream()
                        .mapToDouble(task -> task.getOrDefault(entrant.index(), Double.NaN))
                        .toArray())
                .toList();
        Friedman overall = Friedman.of(costs);
        double sign = tasks.get(0).measure().isBetterLow(tasks.get(0).result().goal()) ? 1 : -1;
        List<Place> places = IntStream.range(0, entrants.size())
                .mapToObj(i -> new Place(
                        entrants.get(i),
                        Arrays.stream(costs.get(i)).map(cost -> sign * cost).toArray(),
                        overall.meanRank(i)))
                .sorted(Comparator.comparingDouble(Place::meanRank))
                .toList();
        double critical = new Nemenyi(places.size(), tasks.size()).criticalDifference(Duel.SIGNIFICANCE);
        return Optional.of(new TaskRanking(tasks, places, overall, overall.permutationP(), critical));
    }

    public Measure measure() {
        return tasks.get(0).measure();
    }

    public String measurePhrase() {
        return measure().phrase(tasks.get(0).result().goal());
    }

    /** For a caption. */
    public String friedmanInBrief() {
        return "Friedman's test, by permutation: p " + Duel.format(permutationP)
                + ". A bar joins settings that do not differ clearly.";
    }

    /** Nemenyi's p-value for two places, which allows for all pairs. */
    double p(int ahead, int behind) {
        return new Nemenyi(places.size(), tasks.size()).p(gap(ahead, behind));
    }

    /** Whether Friedman's test finds a difference at all, and these two places lie the critical difference apart. */
    boolean isClear(int ahead, int behind) {
        return permutationP < Duel.SIGNIFICANCE && gap(ahead, behind) > criticalDifference;
    }

    /** The groups of two or more that lie in no larger one: the bars of a critical-difference diagram. */
    public List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        int reached = 0;
        for (int first = 0; first < places.size(); first++) {
            int last = Math.max(first, reached);
            while (last + 1 < places.size() && !isClear(first, last + 1)) {
                last++;
            }
            if (last > first && last > reached) {
                groups.add(new Group(first, last));
            }
            reached = last;
        }
        return groups;
    }

    private double gap(int ahead, int behind) {
        return places.get(behind).meanRank() - places.get(ahead).meanRank();
    }
}
