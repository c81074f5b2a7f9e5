package likeness.lab.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.lab.statistics.Friedman;
import likeness.text.Wording;
import likeness.work.Work;

/**
 * Iterated racing with an elite, after irace. Each round is an F-race: its candidates run on one split after another,
 * and those that Friedman's and Conover's tests find worse than the best drop out. The next round's are drawn near the
 * survivors.
 */
final class Race {
    /** Where candidates are measured. */
    interface Track {
        /** Each candidate's figure on the split with this number, or NaN for one that cannot be trained. */
        double[] measure(List<Candidate> candidates, int split, Work work);
    }

    private static final int SPLITS_BEFORE_A_TEST = 5;
    private static final double LEVEL = 0.05;

    private final TuningPlan plan;
    private final Track track;
    private final Sampler sampler;
    private final int rounds;
    private final int eliteSize;
    private final List<Candidate> dropped = new ArrayList<>();
    private List<Candidate> alive;
    private int runs;

    Race(TuningPlan plan, Track track) {
        this.plan = plan;
        this.track = track;
        sampler = new Sampler(plan);
        eliteSize = 2 + (int) (Math.log(plan.axes().size()) / Math.log(2));
        double combinations =
                plan.axes().stream().mapToDouble(axis -> axis.values().size()).reduce(1, (a, b) -> a * b);
        // One round is enough where every combination can start, and a round needs room for some rivals of the elite.
        rounds = (combinations + 1) * splitsEach(1) <= plan.budget()
                ? 1
                : Math.max(1, Math.min(eliteSize, plan.budget() / ((eliteSize + 2) * splitsEach(1))));
        alive = List.of(new Candidate(plan.startingValues(), 1, List.of()));
    }

    /** Races until the budget is spent or one candidate is left, calling the watcher after each split. */
    void run(Work work, Runnable watcher) {
        for (int round = 1; round <= rounds; round++) {
            int limit = runs + (plan.budget() - runs) / (rounds - round + 1);
            int proven = enter(round, limit - runs);
            int survivors = round == rounds ? 1 : eliteSize;
            for (int split = 0; alive.size() > survivors || split < Math.max(proven, SPLITS_BEFORE_A_TEST); split++) {
                if (!advance(split, limit, work)) {
                    break;
                }
                if (split + 1 >= SPLITS_BEFORE_A_TEST && alive.size() > 1) {
                    dropWorse(split + 1);
                }
                watcher.run();
            }
            List<Candidate> ranked = ranked(alive);
            keep(ranked.subList(0, Math.min(survivors, ranked.size()))::contains, ranked);
        }
    }

    int runs() {
        return runs;
    }

    /** Every candidate that has a figure: those still racing, best first, and then the others, the last to go first. */
    List<Candidate> standings() {
        return Stream.concat(ranked(alive).stream(), dropped.stream())
                .filter(candidate -> candidate.splits() > 0)
                .toList();
    }

    /** Adds as many candidates as can catch up with the elite, and gives how many splits that takes. */
    private int enter(int round, int budget) {
        int proven = alive.stream().mapToInt(Candidate::splits).max().orElse(0);
        int splits = Math.max(proven, splitsEach(round));
        int owed = alive.stream()
                .mapToInt(candidate -> splits - candidate.splits())
                .sum();
        Stream<Candidate> fresh =
                sampler.draw((budget - owed) / splits, round == 1 ? List.of() : alive, (round - 1.0) / rounds).stream()
                        .map(values -> new Candidate(values, round, List.of()));
        alive = Stream.concat(alive.stream(), fresh).toList();
        return proven;
    }

    /** Runs all that lack this split, unless the runs would then pass the limit. */
    private boolean advance(int split, int limit, Work work) {
        List<Candidate> due =
                alive.stream().filter(candidate -> candidate.splits() == split).toList();
        if (alive.isEmpty() || runs + due.size() > limit) {
            return false;
        }
        work.report("Racing " + Wording.count(alive.size(), "candidate"), (double) runs / plan.budget());
        double[] figures = due.isEmpty() ? new double[0] : track.measure(due, split, work.quietly());
        runs += due.size();
        alive = alive.stream()
                .map(candidate ->
                        candidate.splits() == split ? candidate.with(figures[due.indexOf(candidate)]) : candidate)
                .filter(candidate -> !Double.isNaN(candidate.figures().get(split)))
                .toList();
        return true;
    }

    /** An elite that has run on more splits is safe until the others have too. */
    private void dropWorse(int splits) {
        Friedman test = friedman(alive, splits);
        if (test.p() < LEVEL) {
            double best = IntStream.range(0, alive.size())
                    .mapToDouble(test::meanRank)
                    .min()
                    .orElseThrow();
            double worst = best + test.leastSignificantDifference(LEVEL);
            List<Candidate> tested = alive;
            keep(
                    candidate -> candidate.splits() > splits || test.meanRank(tested.indexOf(candidate)) <= worst,
                    ranked(alive));
        }
    }

    private void keep(Predicate<Candidate> stays, List<Candidate> ranked) {
        dropped.addAll(0, ranked.stream().filter(stays.negate()).toList());
        alive = ranked.stream().filter(stays).toList();
    }

    /** Those that have come furthest, by mean rank, and then the rest. A tie goes to the settings to beat. */
    private List<Candidate> ranked(List<Candidate> candidates) {
        int splits = candidates.stream().mapToInt(Candidate::splits).max().orElse(0);
        if (splits == 0) {
            return candidates;
        }
        List<Candidate> furthest = candidates.stream()
                .filter(candidate -> candidate.splits() == splits)
                .toList();
        Friedman test = friedman(furthest, splits);
        List<String> start = plan.startingValues();
        return Stream.concat(
                        IntStream.range(0, furthest.size())
                                .boxed()
                                .sorted(Comparator.<Integer>comparingDouble(test::meanRank)
                                        .thenComparing(
                                                i -> !furthest.get(i).values().equals(start)))
                                .map(furthest::get),
                        candidates.stream().filter(candidate -> candidate.splits() < splits))
                .toList();
    }

    private static Friedman friedman(List<Candidate> candidates, int splits) {
        return Friedman.of(
                candidates.stream().map(candidate -> candidate.costs(splits)).toList());
    }

    /** Later rounds have closer rivals, which take more splits to part. */
    private static int splitsEach(int round) {
        return SPLITS_BEFORE_A_TEST + Math.min(5, round);
    }
}
