package likeness.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLists;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.cluster.Clusters;
import likeness.evaluate.Confusion;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.sample.Customers;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However few or lopsided the labels are, training on them does no harm. */
class FewLabelsTest {
    private static final double SLACK = 0.015;
    private static final Work WORK = Work.onAllCores();
    private static final LabelledData LIST = Customers.inTwoFiles(600, 0.4, 11).labelled();
    private static final MatchResult UNAIDED = Pipeline.match(LIST.dataset(), WORK);
    private static final ScoredPairs LINKS = UNAIDED.scoring().links();

    private static boolean isMatch(long pair) {
        return LIST.truth().answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME;
    }

    private static LabelledPairs labelled(LongStream pairs) {
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        pairs.forEach(pair -> (isMatch(pair) ? same : different).add(pair));
        return new LabelledPairs(same, different);
    }

    private static LongStream drawn(int count, LongPredicate isEligible) {
        LongArrayList pairs = LongArrayList.toList(Arrays.stream(LINKS.pairs()).filter(isEligible));
        return LongLists.shuffle(pairs, new Random(count)).longStream().limit(count);
    }

    private static Model trainedOn(Truth truth) {
        return new Trainer(new LabelledData(LIST.dataset(), truth)).train(Settings.defaults(), WORK);
    }

    private static Clusters assertHarmless(Truth truth) {
        Clusters clusters =
                Pipeline.match(LIST.dataset(), trainedOn(truth), WORK).clusters();
        assertThat(Confusion.of(clusters, LIST.truth()).f1())
                .isGreaterThan(Confusion.of(UNAIDED.clusters(), LIST.truth()).f1() - SLACK);
        return clusters;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 22, 1000})
    void pairsDrawnAtRandom(int count) {
        assertHarmless(labelled(drawn(count, pair -> true)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 22, 100})
    void matchesAlone(int count) {
        assertHarmless(labelled(drawn(count, FewLabelsTest::isMatch)));
    }

    @Test
    void differentPairsAlone() {
        assertHarmless(labelled(drawn(100, pair -> !isMatch(pair))));
    }

    @Test
    void matchesBesidePairsOfStrangers() {
        LongStream strangers =
                IntStream.range(0, 100).mapToLong(i -> Pair.of(i, LIST.dataset().size() - 1 - i));
        assertHarmless(labelled(LongStream.concat(drawn(100, FewLabelsTest::isMatch), strangers)));
    }

    @Test
    void theEntitiesOfAFewProfiles() {
        Entities all = (Entities) LIST.truth();
        assertHarmless(new Entities(IntStream.range(0, LIST.dataset().size())
                .map(profile -> all.entityOf(profile) < 12 ? all.entityOf(profile) : Entities.NONE)
                .toArray()));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 22})
    void doubtfulPairsAloneAndNoneThatIsLabelledDifferentIsMerged(int count) {
        LabelledPairs answers = labelled(IntStream.range(0, LINKS.size())
                .boxed()
                .sorted(Comparator.comparingDouble(link -> Math.abs(LINKS.score(link) - 0.5)))
                .limit(count)
                .mapToLong(link -> LINKS.pairs()[link]));

        assertThat(Confusion.of(assertHarmless(answers), answers).falseMatches())
                .isZero();
    }

    @Test
    void theNearestMissesAloneDoNotSplitPlainMatches() {
        assertHarmless(labelled(Arrays.stream(LINKS.bestFirst())
                .mapToLong(link -> LINKS.pairs()[link])
                .filter(pair -> !isMatch(pair))
                .limit(100)));
    }

    @Test
    void aFewLabelsLeaveTheThresholdAndTheLinkType() {
        Model model = trainedOn(labelled(LongStream.concat(
                drawn(3, pair -> isMatch(pair) && isAcross(pair)), drawn(3, pair -> !isMatch(pair)))));

        assertThat(model.threshold()).isCloseTo(0.5, within(0.05));
        assertThat(model.linkType()).isEqualTo(LinkType.ALL);
    }

    @Test
    void labelsAcrossSourcesDoNotRuleOutPlainCopiesInsideThem() {
        assertHarmless(labelled(drawn(LINKS.size(), FewLabelsTest::isAcross)));
    }

    @Test
    void aModelWithNoPriorNeedsBothClasses() {
        Trainer trainer = new Trainer(new LabelledData(LIST.dataset(), labelled(drawn(5, FewLabelsTest::isMatch))));

        assertThatThrownBy(() -> trainer.train(Settings.of(ModelKind.COSINE), WORK))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("one class only");
    }

    private static boolean isAcross(long pair) {
        return LinkType.ACROSS.allows(LIST.dataset(), Pair.left(pair), Pair.right(pair));
    }
}
