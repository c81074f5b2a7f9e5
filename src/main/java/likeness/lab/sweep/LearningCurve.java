package likeness.lab.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.lab.statistics.ConfidenceInterval;

/** An entrant's mean held-back figure after training on few labels, at each number that all of its splits had. */
public record LearningCurve(Entrant entrant, List<Integer> labels, List<ConfidenceInterval> points) {
    /** One curve for each entrant that has one, in the order of the ranking. */
    public static List<LearningCurve> all(Ranking ranking) {
        Validation validation = ranking.result().plan().validation();
        return ranking.places().stream()
                .map(place -> of(place.entrant(), criterion(ranking), validation))
                .filter(curve -> !curve.points().isEmpty())
                .toList();
    }

    /** The ranking's figure or, if it goes by training, F1. */
    public static Criterion criterion(Ranking ranking) {
        return ranking.measure().criterion().orElse(Criterion.F1);
    }

    private static LearningCurve of(Entrant entrant, Criterion criterion, Validation validation) {
        int reached = entrant.runs().stream()
                .filter(run -> run.heldBack() != null)
                .mapToInt(run -> run.byLabels().size())
                .min()
                .orElse(0);
        List<ConfidenceInterval> points = IntStream.range(0, reached)
                .mapToObj(point -> Statistic.heldBack(
                        entrant,
                        criterion,
                        run -> run.heldBack() == null ? null : run.byLabels().get(point),
                        validation))
                .flatMap(Optional::stream)
                .toList();
        return new LearningCurve(entrant, validation.labels().subList(0, points.size()), points);
    }
}
