package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.text.Wording;

/** A comparison over several tasks in words. */
final class TaskVerdict {
    private TaskVerdict() {}

    static Verdict of(SweepReport report) {
        List<String> details = new ArrayList<>();
        report.overTasks().ifPresent(ranking -> details.addAll(tests(ranking)));
        for (Ranking task : report.tasks()) {
            boolean isLeftOut = report.overTasks()
                    .filter(ranking -> ranking.tasks().stream()
                            .noneMatch(other ->
                                    other.result().name().equals(task.result().name())))
                    .isPresent();
            if (isLeftOut) {
                details.add(task.result().name()
                        + " is left out of the mean ranks: it lacks this figure for some setting.");
            }
            task.result().notes().forEach(note -> details.add(task.result().name() + ": " + note));
        }
        return new Verdict(
                report.overTasks()
                        .map(TaskVerdict::headline)
                        .orElse("There are not yet two tasks and two settings to compare by this measure."),
                details);
    }

    private static String headline(TaskRanking ranking) {
        Map<Boolean, List<String>> isClear = IntStream.range(1, ranking.places().size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        place -> ranking.isClear(0, place),
                        Collectors.mapping(
                                place -> ranking.places().get(place).entrant().name(), Collectors.toList())));
        return Verdict.lead(
                ranking.places().get(0).entrant().name(),
                ranking.measurePhrase() + " over "
                        + Wording.count(ranking.tasks().size(), "task"),
                isClear);
    }

    private static List<String> tests(TaskRanking ranking) {
        List<TaskRanking.Place> places = ranking.places();
        List<String> details = new ArrayList<>();
        details.add(String.format(
                Locale.ROOT,
                "Mean rank %.2f, against %.2f for the second, %s. The critical difference is %.2f (Nemenyi's test at %s)%s.",
                places.get(0).meanRank(),
                places.get(1).meanRank(),
                places.get(1).entrant().name(),
                ranking.criticalDifference(),
                Duel.SIGNIFICANCE,
                ranking.criticalDifference() < places.size() - 1
                        ? ""
                        : ", which no gap can exceed: add tasks, or compare fewer settings"));
        if (places.get(0).entrant().variant().isBaseline()) {
            details.add(Verdict.BASELINE_FIRST);
        }
        details.add(String.format(
                Locale.ROOT,
                "Friedman's test over all: chi-squared %.2f, df %d, p %s; by permutation, which decides, p %s."
                        + " Each task counts once, with each setting's mean over the seeds.",
                ranking.overall().statistic(),
                places.size() - 1,
                Duel.format(ranking.overall().p()),
                Duel.format(ranking.permutationP())));
        if (ranking.measure().needsLevel()) {
            details.add(
                    "In these means, a run that never reached its task's level counts as just longer than the longest run.");
        }
        return details;
    }
}
