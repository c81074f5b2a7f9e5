package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.lab.statistics.SignedRanks;
import likeness.learn.Setting;

/**
 * A {@link Ranking} in words.
 *
 * @param headline one sentence
 * @param details the figures and tests behind it, a sentence or two each
 */
public record Verdict(String headline, List<String> details) {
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
            if (ranking.measure().isHeldBack()) {
                details.add(
                        "The seeds take turns at holding back a third of one training set, so the tests speak for these entities only.");
            }
        }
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
                    ? "No entities were held back, so there is no " + by + " to compare."
                    : "Different kinds of model have different losses. Compare them by held-back F1 or AUC.";
        }
        if (ranking.duels().isEmpty()) {
            return ranking.places().size() == 1
                    ? "There is nothing to compare: vary a setting, or add the baselines."
                    : "No seed has been run with every setting yet.";
        }
        List<Duel> duels = ranking.duelsOfFirst();
        String first = duels.get(0).ahead().name();
        List<Duel> open = duels.stream().filter(duel -> !duel.isClear()).toList();
        if (open.isEmpty()) {
            return first + " is clearly best by " + by + ".";
        }
        if (open.size() == duels.size()) {
            return "No clear difference by " + by + seedsNeeded(ranking).orElse(" from the first, " + first + ".");
        }
        return "No clear difference by " + by + " between " + first + " and " + names(open, " or ")
                + ". The first is clearly ahead of "
                + names(duels.stream().filter(Duel::isClear).toList(), " and ") + ".";
    }

    private static Optional<String> seedsNeeded(Ranking ranking) {
        int needed = 1;
        while (SignedRanks.leastP(needed) * ranking.family() >= Duel.SIGNIFICANCE) {
            needed++;
        }
        return ranking.pairedSeeds() >= needed
                ? Optional.empty()
                : Optional.of(", and none could show with " + count(ranking.pairedSeeds(), "seed")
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
                duel.test().lower(),
                count(ranking.pairedSeeds(), "seed"),
                duel.test().higher(),
                Duel.format(duel.correctedP()),
                duel.effectInWords(),
                duel.test().effect());
    }

    /** A warning where the search did no better than a baseline. */
    private static Optional<String> baselines(Ranking ranking) {
        if (ranking.places().get(0).entrant().variant().isBaseline()) {
            return Optional.of("A baseline ranks first: the genetic algorithm shows no gain by this measure.");
        }
        List<Duel> open = ranking.duelsOfFirst().stream()
                .filter(duel -> duel.behind().variant().isBaseline() && !duel.isClear())
                .toList();
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of("The first is not clearly ahead of "
                        + (open.size() == 1 ? "a baseline: " : "these baselines: ")
                        + open.stream().map(duel -> duel.behind().name()).collect(Collectors.joining(", ")) + ".");
    }

    /** A local search leads all runs to much the same model, however they breed. */
    private static Optional<String> refinement(Ranking ranking) {
        boolean allRefine = ranking.places().stream()
                .map(place -> place.entrant().variant())
                .allMatch(variant -> variant.isBaseline() || variant.settings().isOn(Setting.REFINE));
        return allRefine
                        && ranking.result().soleKind().isPresent()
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

    private static String method(Ranking ranking) {
        String overall = ranking.overall()
                .filter(unused -> ranking.places().size() > 2)
                .map(test -> String.format(
                        Locale.ROOT,
                        " Friedman's test over all: chi-squared %.1f, df %d, p %s.",
                        test.statistic(),
                        ranking.places().size() - 1,
                        Duel.format(test.p())))
                .orElse("");
        return "Ordered by mean rank. Wilcoxon signed-rank tests on " + count(ranking.pairedSeeds(), "paired seed")
                + ", Holm-corrected for " + count(ranking.family(), "comparison") + "; clear means p < "
                + Duel.SIGNIFICANCE + "." + overall;
    }

    private static String names(List<Duel> duels, String last) {
        if (duels.size() > MOST_NAMED) {
            return duels.size() + " others";
        }
        List<String> names = duels.stream().map(duel -> duel.behind().name()).toList();
        String allButLast = String.join(", ", names.subList(0, names.size() - 1));
        return (allButLast.isEmpty() ? "" : allButLast + last) + names.get(names.size() - 1);
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
