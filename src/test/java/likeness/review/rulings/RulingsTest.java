package likeness.review.rulings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import likeness.cluster.Clusterer;
import likeness.cluster.Clusters;
import likeness.cluster.Linkage;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.ColumnUse;
import likeness.store.Datasets;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.truth.Answer;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RulingsTest {
    private static final String[] PEOPLE = {
        "id|name|city", "1|Ann|Oslo", "2|Anne|Oslo", "3|Bob|Rome", "4|Bob|Rome", "5|Cy|Graz"
    };

    private final ProfileFinder finder = finder(PEOPLE);

    @Test
    void anAnswerFollowsItsPeopleIntoAReorderedAndRenumberedFile() {
        ProfileFinder other = finder("id|city|name", "1|Graz|Cy", "2|Rome|Bob", "8|Oslo|Anne", "9|Oslo|Ann");

        assertThat(ruled("1", "2", Answer.SAME).on(other).byPair())
                .isEqualTo(Map.of(pair(other, "8", "9"), Answer.SAME));
    }

    @Test
    void anAnswerBindsNobodyElseUnderTheSameIds() {
        ProfileFinder other = finder("id|name|city", "1|Ann|Oslo", "2|Dora|Oslo");
        Rulings rulings = ruled("1", "2", Answer.SAME);

        assertThat(rulings.on(other).byPair()).isEmpty();
        assertThat(rulings.stepsElsewhere(other)).isEqualTo(1);
        assertThat(rulings.undone(other)).isEqualTo(rulings);
    }

    @Test
    void copiesOfOneRowAreToldApartByTheirIds() {
        ProfileFinder other = finder("id|name|city", "0|Bob|Rome", "4|Bob|Rome", "3|Bob|Rome");

        assertThat(ruled("3", "4", Answer.DIFFERENT).on(other).byPair()).containsOnlyKeys(pair(other, "3", "4"));
    }

    @Test
    void answersSurviveIgnoringAColumn() {
        ProfileFile file = finder.dataset().files().get(0);
        List<ColumnUse> uses = List.of(file.uses().get(0), file.uses().get(1), ColumnUse.of(Role.IGNORED, "city"));
        ProfileFinder other = new ProfileFinder(Datasets.of(new ProfileFile(file.table(), uses)));

        assertThat(ruled("1", "4", Answer.SAME).on(other).byPair()).containsOnlyKeys(pair(other, "1", "4"));
    }

    @Test
    void theLastAnswerOnAPairStandsUntilItIsUndone() {
        Rulings twice = ruled("1", "2", Answer.SAME).with(Map.of(pair(finder, "1", "2"), Answer.DIFFERENT), finder);

        assertThat(twice.on(finder).constraints().different()).containsExactly(pair(finder, "1", "2"));
        assertThat(twice.on(finder).constraints().same()).isEmpty();
        assertThat(twice.undone(finder)).isEqualTo(ruled("1", "2", Answer.SAME));
    }

    @Test
    void aContradictionNamesTheChainAndItsOldestAnswer() {
        Answers answers = ruled("1", "2", Answer.SAME)
                .with(Map.of(pair(finder, "2", "5"), Answer.SAME), finder)
                .on(finder);

        assertThat(answers.settled().test(pair(finder, "1", "5"))).isTrue();
        assertThat(answers.settled().test(pair(finder, "1", "3"))).isFalse();
        assertThat(answers.contradictedBy(Map.of(pair(finder, "1", "3"), Answer.DIFFERENT)))
                .isEmpty();
        assertThat(answers.contradictedBy(Map.of(pair(finder, "1", "5"), Answer.DIFFERENT)))
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.earlier())
                            .containsExactlyInAnyOrder(pair(finder, "1", "2"), pair(finder, "2", "5"));
                    assertThat(found.oldest()).isEqualTo(pair(finder, "1", "2"));
                });
    }

    @Property(tries = 100, seed = "7")
    void theClustersKeepEveryAnswerThatStands(@ForAll long seed) {
        Random random = new Random(seed);
        Rulings rulings = Rulings.NONE;
        for (int i = 0; i < 12; i++) {
            int first = random.nextInt(5);
            long pair = Pair.of(first, (first + 1 + random.nextInt(4)) % 5);
            Answer answer = Answer.values()[random.nextInt(3)];
            Map<Long, Answer> step = new HashMap<>(Map.of(pair, answer));
            rulings.on(finder).contradictedBy(step).forEach(found -> step.put(found.oldest(), Answer.UNKNOWN));
            rulings = rulings.with(step, finder);
            assertThat(rulings.on(finder).byPair()).containsEntry(pair, answer);
        }
        Answers answers = rulings.on(finder);
        Clusters clusters = new Clusterer(finder.dataset(), Linkage.AVERAGE, LinkType.ALL, answers.constraints())
                .cluster(
                        new ScoredPairs(new long[] {Pair.of(0, 1), Pair.of(1, 4)}, new double[] {0.9, 0.8}),
                        false,
                        true,
                        Work.onThreads(1))
                .cut(0.5);

        answers.decided()
                .forEach((pair, answer) -> assertThat(clusters.together(Pair.left(pair), Pair.right(pair)))
                        .isEqualTo(answer == Answer.SAME));
    }

    @Test
    void aSpotCheckGivesEveryPairInAClusterTheSameChance() {
        Clusters clusters = Clusters.of(new int[] {0, 0, 0, 1, 1});
        Map<Long, Long> drawn = LongStream.range(0, 4000)
                .mapToObj(seed -> SpotCheck.drawMatched(clusters, 1, new SplittableRandom(seed))
                        .iterator()
                        .next())
                .collect(Collectors.groupingBy(pair -> pair, Collectors.counting()));

        assertThat(drawn).containsOnlyKeys(Pair.of(0, 1), Pair.of(0, 2), Pair.of(1, 2), Pair.of(3, 4));
        assertThat(drawn.values()).allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));
        assertThat(SpotCheck.drawMatched(clusters, 50, new SplittableRandom(1))).hasSize(4);
    }

    @Test
    void aFlawlessSampleOfFiftyStillLeavesRoomForError() {
        SpotCheck.Tally tally = new SpotCheck.Tally(50, 0, 3, Optional.empty(), List.of());

        assertThat(tally.precision()).isEqualTo(1);
        assertThat(tally.interval().getLowerBound()).isCloseTo(Math.pow(0.025, 1 / 50.0), within(1e-9));
    }

    private Rulings ruled(String left, String right, Answer answer) {
        return Rulings.NONE.with(Map.of(pair(finder, left, right), answer), finder);
    }

    private static ProfileFinder finder(String... lines) {
        return new ProfileFinder(Datasets.of(lines));
    }

    private static long pair(ProfileFinder in, String left, String right) {
        return Pair.of(Datasets.find(in.dataset(), left), Datasets.find(in.dataset(), right));
    }
}
