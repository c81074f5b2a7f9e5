package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.lab.statistics.SignedRanks;
import likeness.learn.Setting;
import likeness.text.Wording;

/**
 * A {@link Ranking} in words.
 *
 * @param headline one sentence
 * @param details the figures and tests behind it, a sentence or two each
 */
public record Verdict(String headline, List<String> details) {
    static final String BASELINE_FIRST = "A baseline ranks first: the genetic algorithm shows no gain by this measure.";

    private static final int MOST_NAMED = 3;

    public static Verdict of(Ranking ranking) {
        String by = ranking.measure().phrase(ranking.result().goal());
        List<String> details = new ArrayList<>();
        if (!ranking.duels().isEmpty()) {
            details.add(closest(ranking));
            baselines(ranking).ifPresent(details::add);
            refinement(ranking).ifPresent(details::add);
        }
        if (ranking.measure().needsLevel() && !ranking.places().isEmpty()) {
            details.add(unreached(ranking));
        }
        if (!ranking.duels().isEmpty()) {
            details.add(method(ranking));
        }
        unitOfF1(ranking).ifPresent(details::add);
        details.addAll(ranking.result().notes());
        return new Verdict(headline(ranking, by), details);
    }

    public String text() {
        return Stream.concat(Stream.of(headline), details.stream()).collect(Collectors.joining("\n"));
    }

    private static String headline(Ranking ranking, String by) {
        if (ranking.result().runs().isEmpty()) {
            return "No run has finished.";
        }
        if (ranking.places().isEmpty()) {
            return ranking.measure().isHeldBack()
                    ? lackOfHeldBack(ranking, by)
                    : "Different kinds of model, or of fitness, have different losses. Compare them by held-back F1 or AUC.";
        }
        if (ranking.duels().isEmpty()) {
            return ranking.places().size() == 1
                    ? "There is nothing to compare: vary a setting, or add the baselines."
                    : "No seed has been run with every setting yet.";
        }
        Map<Boolean, List<String>> isClear = ranking.duelsOfFirst().stream()
                .collect(Collectors.partitioningBy(
                        Duel::isClear, Collectors.mapping(duel -> duel.behind().name(), Collectors.toList())));
        return seedsNeeded(ranking)
                .map(needed -> "No clear difference by " + by + needed)
                .orElseGet(() -> lead(ranking.places().get(0).entrant().name(), by, isClear));
    }

    private static String lackOfHeldBack(Ranking ranking, String by) {
        return ranking.result().runs().stream().allMatch(run -> run.heldBack() == null)
                ? "No entities were held back, so there is no " + by + " to compare."
                : "These runs have no " + by + ": the truth lists pairs, or an earlier release made them.";
    }

    /** How the first stands to the others, whose names are parted by whether its lead over them is clear. */
    static String lead(String first, String by, Map<Boolean, List<String>> isClear) {
        List<String> beaten = isClear.getOrDefault(true, List.of());
        List<String> open = isClear.getOrDefault(false, List.of());
        if (open.isEmpty()) {
            return first + " is clearly best by " + by + ".";
        }
        if (beaten.isEmpty()) {
            return "No clear difference by " + by + " from the first, " + first + ".";
        }
        return "No clear difference by " + by + " between " + first + " and " + names(open, " or ")
                + ". The first is clearly ahead of " + names(beaten, " and ") + ".";
    }

    private static Optional<String> seedsNeeded(Ranking ranking) {
        int needed = 2;
        while (!ranking.measure().isHeldBack() && SignedRanks.leastP(needed) * ranking.family() >= Duel.SIGNIFICANCE) {
            needed++;
        }
        return ranking.pairedSeeds() >= needed
                ? Optional.empty()
                : Optional.of(", and none could show with " + Wording.count(ranking.pairedSeeds(), "seed")
                        + ": it takes at least " + needed + ".");
    }

    private static String closest(Ranking ranking) {
        Duel duel = ranking.duelsOfFirst().get(0);
        return String.format(
                Locale.ROOT,
                "Beside the second, %s: median %s against %s, better on %d of %s and worse on %d; p %s;"
                        + " %s effect (r = %.2f).",
                duel.behind().name(),
                ranking.measure().format(ranking.places().get(0).quartiles().median()),
                ranking.measure().format(ranking.places().get(1).quartiles().median()),
                duel.signs().lower(),
                Wording.count(ranking.pairedSeeds(), "seed"),
                duel.signs().higher(),
                Duel.format(duel.correctedP()),
                duel.effectInWords(),
                duel.signs().effect());
    }

    /** A warning where the search did no better than a baseline. */
    private static Optional<String> baselines(Ranking ranking) {
        if (ranking.places().get(0).entrant().variant().isBaseline()) {
            return Optional.of(BASELINE_FIRST);
        }
        List<Duel> open = ranking.duelsOfFirst().stream()
                .filter(duel -> duel.behind().variant().isBaseline() && !duel.isClear())
                .toList();
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of("The first has no clear lead over "
                        + (open.size() == 1 ? "a baseline: " : "these baselines: ")
                        + open.stream().map(duel -> duel.behind().name()).collect(Collectors.joining(", ")) + ".");
    }

    /** A local search leads all runs to much the same model, however they breed. */
    private static Optional<String> refinement(Ranking ranking) {
        boolean allRefine = ranking.places().stream()
                .map(place -> place.entrant().variant())
                .allMatch(variant -> variant.isBaseline() || variant.settings().isOn(Setting.REFINE));
        return allRefine
                        && ranking.result().soleObjective().isPresent()
                        && !ranking.duelsOfFirst().get(0).isClear()
                ? Optional.of(
                        "Local refinement is on, and can hide differences in breeding. Turn it off to compare those.")
                : Optional.empty();
    }

    private static String unreached(Ranking ranking) {
        return String.format(
                Locale.ROOT,
                "The level is %s. Of %,d runs, %,d never reached it; they count as slower than all that did.",
                Measure.LOSS.format(ranking.level()),
                ranking.places().stream()
                        .mapToInt(place -> place.values().length)
                        .sum(),
                ranking.places().stream().mapToInt(Ranking.Place::unreached).sum());
    }

    /** F1 means two things, so every verdict that rests on it, or stands beside it, says which. */
    private static Optional<String> unitOfF1(Ranking ranking) {
        SweepResult result = ranking.result();
        if (result.runs().stream().allMatch(run -> run.heldBack() == null && run.test() == null)) {
            return Optional.empty();
        }
        return Optional.of(result.summary()
                .map(task -> task.training().namesEntities()
                        ? "Held-back F1 is cluster F1: that of all pairs within the clusters."
                        : "Held-back F1 is pair F1: that of the pairs which the truth lists.")
                .orElse("F1 is cluster F1 where the truth gives whole entities, and pair F1 where it lists pairs."));
    }

    private static String method(Ranking ranking) {
        String corrected = Wording.count(ranking.pairedSeeds(), "paired seed") + ", Holm-corrected for "
                + Wording.count(ranking.family(), "comparison") + "; clear means p < " + Duel.SIGNIFICANCE + ".";
        if (ranking.measure().isHeldBack()) {
            return "Ordered by mean rank. Corrected resampled t-tests (Nadeau and Bengio) on " + corrected
                    + " Held back: " + ranking.result().plan().validation().describe()
                    + ". Splits of one set overlap, and the tests allow for that.";
        }
        String overall = ranking.overall()
                .filter(unused -> ranking.places().size() > 2)
                .map(test -> String.format(
                        Locale.ROOT,
                        " Friedman's test over all: chi-squared %.1f, df %d, p %s.",
                        test.statistic(),
                        ranking.places().size() - 1,
                        Duel.format(test.p())))
                .orElse("");
        return "Ordered by mean rank. Wilcoxon signed-rank tests on " + corrected + overall;
    }

    private static String names(List<String> names, String last) {
        if (names.size() > MOST_NAMED) {
            return names.size() + " others";
        }
        String allButLast = String.join(", ", names.subList(0, names.size() - 1));
        return (allButLast.isEmpty() ? "" : allButLast + last) + names.get(names.size() - 1);
    }
}
