package likeness.lab.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.ga.Goal;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private interface Losses {
        double[] of(int variant, int seed);
    }

    /** Made-up curves for Best Together, Wheel and Tournament, in that order. */
    private static Ranking rank(int seeds, Measure measure, OptionalDouble level, Losses losses) {
        return rank(ModelKind.COSINE, seeds, measure, level, losses);
    }

    private static Ranking rank(ModelKind kind, int seeds, Measure measure, OptionalDouble level, Losses losses) {
        SweepPlan plan = new SweepPlan(Settings.of(kind), Preset.FIGURE_1.plan().axes(), seeds, false, false);
        List<SweepRun> runs = new ArrayList<>();
        for (int variant = 0; variant < 3; variant++) {
            for (int seed = 1; seed <= seeds; seed++) {
                double[] best = losses.of(variant, seed);
                runs.add(new SweepRun(
                        variant,
                        seed,
                        new SweepCurve(
                                Goal.LEAST_LOSS,
                                0.5,
                                best,
                                LongStream.rangeClosed(1, best.length).toArray()),
                        null,
                        null,
                        List.of()));
            }
        }
        return Ranking.of(new SweepResult(plan, runs, List.of(), null), measure, level);
    }

    private static Ranking byLoss(int seeds, Losses losses) {
        return rank(seeds, Measure.LOSS, OptionalDouble.empty(), losses);
    }

    @Test
    void aSmallSteadyLeadShowsThroughSeedsThatDifferWidely() {
        Ranking ranking = byLoss(10, (variant, seed) -> new double[] {100 * seed - variant * seed});

        assertThat(Verdict.of(ranking).headline()).isEqualTo("Tournament is clearly best by final loss.");
        assertThat(ranking.duels()).extracting(Duel::correctedP).containsOnly(3 * 2 / 1024.0);
    }

    @Test
    void aLeadInTheLastDigitIsRoundingAndNoFinding() {
        Ranking ranking =
                byLoss(20, (variant, seed) -> new double[] {variant == 0 ? seed : Math.nextUp((double) seed)});

        assertThat(ranking.places()).extracting(Ranking.Place::meanRank).containsOnly(2.0);
        assertThat(ranking.duels()).extracting(Duel::correctedP).containsOnly(1.0);
    }

    @Test
    void saysWhichLeadersCannotBeToldApart() {
        Ranking ranking =
                byLoss(12, (variant, seed) -> new double[] {variant == 2 ? 9 + seed : 1 + (variant + seed) % 2});

        assertThat(Verdict.of(ranking).headline())
                .isEqualTo(
                        "No clear difference by final loss between Best Together and Wheel. The first is clearly ahead of Tournament.");
    }

    @Test
    void namesRefinementWhereItMayHideADifference() {
        Losses equal = (variant, seed) -> new double[] {seed};

        assertThat(Verdict.of(rank(ModelKind.EVIDENCE, 9, Measure.LOSS, OptionalDouble.empty(), equal))
                        .text())
                .contains("Local refinement is on");
        assertThat(Verdict.of(byLoss(9, equal)).text()).doesNotContain("refinement");
    }

    @Test
    void saysWhenThereAreTooFewSeedsToShowAnything() {
        assertThat(Verdict.of(byLoss(5, (variant, seed) -> new double[] {1 + variant * seed}))
                        .headline())
                .endsWith("none could show with 5 seeds: it takes at least 7.");
    }

    @Test
    void runsThatNeverReachTheLevelCountAsSlowest() {
        Ranking ranking = rank(9, Measure.GENERATIONS, OptionalDouble.of(1), (variant, seed) -> switch (variant) {
            case 0 -> seed <= 2 ? new double[] {1, 1, 1} : new double[] {3, 3, 2};
            case 1 -> new double[] {3, 2, 1};
            default -> new double[] {3, 3, 3};
        });

        assertThat(ranking.places())
                .extracting(place -> place.entrant().name())
                .containsExactly("Wheel", "Best Together", "Tournament");
        assertThat(ranking.places()).extracting(Ranking.Place::unreached).containsExactly(0, 7, 9);
        assertThat(Verdict.of(ranking).text()).contains("Of 27 runs, 16 never reached it");
    }

    @Test
    void theUsualLevelIsMeasuredFromTheFloor() {
        assertThat(byLoss(3, (variant, seed) -> new double[] {1.5 + variant}).level())
                .isCloseTo(1.6, within(1e-12));
    }

    @Test
    void equalMethodsSeldomGetAClearVerdict() {
        Random noise = new Random(1);

        long falseFindings = IntStream.range(0, 400)
                .mapToObj(unused -> byLoss(15, (variant, seed) -> new double[] {1 + noise.nextDouble()}))
                .filter(ranking -> ranking.duels().stream().anyMatch(Duel::isClear))
                .count();

        assertThat(falseFindings).isBetween(5L, 28L);
    }
}
