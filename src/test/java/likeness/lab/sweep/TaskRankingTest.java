package likeness.lab.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.ga.Goal;
import likeness.learn.Settings;
import org.junit.jupiter.api.Test;

class TaskRankingTest {
    private static final SweepPlan PLAN =
            new SweepPlan(Settings.defaults(), List.of(SweepAxis.parse("elite=0:3:1")), 1, false, false);

    /** A task on which the first variants have ended with these losses. */
    private static SweepResult task(double... losses) {
        List<SweepRun> runs = IntStream.range(0, losses.length)
                .mapToObj(i -> new SweepRun(
                        i,
                        1,
                        new SweepCurve(Goal.LEAST_LOSS, 0, new double[] {losses[i]}, new long[] {1}),
                        null,
                        null,
                        List.of()))
                .toList();
        return new SweepResult(PLAN, runs, List.of(), null);
    }

    private static SweepReport report(Stream<SweepResult> tasks) {
        return SweepReport.of(tasks.toList(), Measure.LOSS, OptionalDouble.empty());
    }

    @Test
    void barsJoinNeighboursWithinTheCriticalDifference() {
        SweepReport report =
                report(IntStream.rangeClosed(1, 8).mapToObj(scale -> task(4 * scale, scale, 2 * scale, 3 * scale)));
        TaskRanking ranking = report.overTasks().orElseThrow();

        assertThat(ranking.places())
                .extracting(place -> place.entrant().index())
                .containsExactly(1, 2, 3, 0);
        assertThat(ranking.overall().statistic()).isCloseTo(24, within(1e-12));
        assertThat(ranking.groups())
                .containsExactly(new TaskRanking.Group(0, 1), new TaskRanking.Group(1, 2), new TaskRanking.Group(2, 3));
        assertThat(report.verdict().headline())
                .isEqualTo(
                        "No clear difference by final loss over 8 tasks between Elite 1 and Elite 2. The first is clearly ahead of Elite 3 and Elite 0.");
    }

    @Test
    void aTaskThatHasNotBeenThroughEverySettingDoesNotCount() {
        TaskRanking ranking = report(Stream.of(task(1, 2, 3, 4), task(2, 1, 3, 4), task(9, 1), task()))
                .overTasks()
                .orElseThrow();

        assertThat(ranking.places()).extracting(TaskRanking.Place::meanRank).containsExactly(1.5, 1.5, 3.0, 4.0);
        assertThat(ranking.groups()).containsExactly(new TaskRanking.Group(0, 3));
    }
}
