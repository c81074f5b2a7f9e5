package likeness.lab.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import likeness.lab.statistics.ConfidenceInterval;
import likeness.text.EnumNames;

/** The tables that sum runs up: places, tests and intervals. */
final class RankingRows {
    private RankingRows() {}

    static Rows places(Ranking ranking) {
        List<String> columns = Rows.header(
                List.of(
                        "setting",
                        "measure",
                        "rank",
                        "mean_rank",
                        "runs",
                        "never",
                        "lower_quartile",
                        "median",
                        "upper_quartile"),
                List.of("held_back_f1", "held_back_auc", "test_f1", "test_auc"));
        return new Rows(columns, ranking.places().size(), row -> {
            Ranking.Place place = ranking.places().get(row);
            Entrant entrant = place.entrant();
            return Rows.cells(
                    entrant.name(),
                    EnumNames.of(ranking.measure()),
                    row + 1,
                    place.meanRank(),
                    place.values().length,
                    place.unreached(),
                    place.quartiles().lower(),
                    place.quartiles().median(),
                    place.quartiles().upper(),
                    entrant.median(SweepRun::heldBack, Criterion.F1),
                    entrant.median(SweepRun::heldBack, Criterion.AUC),
                    entrant.median(SweepRun::test, Criterion.F1),
                    entrant.median(SweepRun::test, Criterion.AUC));
        });
    }

    static Rows duels(Ranking ranking) {
        return Rows.of(
                List.of(
                        "ahead",
                        "behind",
                        "seeds",
                        "better_on",
                        "worse_on",
                        "p",
                        "holm_p",
                        "effect",
                        "test",
                        "lead",
                        "lead_low",
                        "lead_high"),
                ranking.duels(),
                duel -> Rows.cells(
                        duel.ahead().name(),
                        duel.behind().name(),
                        ranking.pairedSeeds(),
                        duel.signs().lower(),
                        duel.signs().higher(),
                        duel.p(),
                        duel.correctedP(),
                        duel.signs().effect(),
                        ranking.measure().isHeldBack() ? "corrected-resampled-t" : "wilcoxon",
                        cells(duel.lead())));
    }

    static Rows intervals(Ranking ranking) {
        List<Statistic> statistics = Statistic.all(ranking.result(), ranking.level());
        List<List<Object>> rows = ranking.result().entrants().stream()
                .flatMap(entrant -> statistics.stream()
                        .flatMap(statistic -> statistic.interval().apply(entrant).stream()
                                .map(interval -> Rows.cells(
                                        entrant.name(),
                                        statistic.column(),
                                        cells(interval),
                                        EnumNames.of(statistic.method())))))
                .toList();
        return Rows.of(List.of("setting", "figure", "estimate", "low", "high", "method"), rows, Function.identity());
    }

    static Rows meanRanks(Optional<TaskRanking> overTasks) {
        List<String> columns = List.of(
                "setting",
                "measure",
                "rank",
                "mean_rank",
                "nemenyi_p_to_first",
                "critical_difference",
                "tasks",
                "friedman_chi_squared",
                "friedman_p",
                "friedman_permutation_p");
        return new Rows(
                columns, overTasks.map(ranking -> ranking.places().size()).orElse(0), row -> {
                    TaskRanking ranking = overTasks.orElseThrow();
                    TaskRanking.Place place = ranking.places().get(row);
                    return Rows.cells(
                            place.entrant().name(),
                            EnumNames.of(ranking.measure()),
                            row + 1,
                            place.meanRank(),
                            row == 0 ? Double.NaN : ranking.p(0, row),
                            ranking.criticalDifference(),
                            ranking.tasks().size(),
                            ranking.overall().statistic(),
                            ranking.overall().p(),
                            ranking.permutationP());
                });
    }

    private static List<Double> cells(ConfidenceInterval interval) {
        return List.of(interval.estimate(), interval.low(), interval.high());
    }
}
