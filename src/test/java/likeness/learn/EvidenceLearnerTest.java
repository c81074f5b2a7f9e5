package likeness.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import likeness.evaluate.Confusion;
import likeness.ga.Generation;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.sample.Customers;
import likeness.score.Explanation;
import likeness.score.evidence.EvidenceModel;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.InputException;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EvidenceLearnerTest {
    private static final Work WORK = Work.onAllCores();
    private static final LabelledData TRAINING =
            Customers.inOneFile(1000, 0.3, 1).labelled();
    private static final LabelledData TEST = Customers.inOneFile(1000, 0.3, 2).labelled();
    private static final Trainer TRAINER = new Trainer(TRAINING);
    private static final Model MODEL = TRAINER.train(Settings.defaults(), WORK);
    private static final MatchResult ON_TEST = Pipeline.match(TEST.dataset(), MODEL, WORK);

    private static double f1(Model model, LabelledData data) {
        return Confusion.of(Pipeline.match(data.dataset(), model, WORK).clusters(), data.truth())
                .f1();
    }

    @Test
    void matchesUnseenPeopleBetterThanTheCosineModel() {
        assertThat(f1(MODEL, TEST))
                .isGreaterThan(0.96)
                .isGreaterThan(f1(TRAINER.train(Settings.of(ModelKind.COSINE), WORK), TEST));
    }

    @Test
    void staysPreciseOnAListThirtyTimesAsLong() {
        LabelledData large = Customers.inOneFile(30_000, 0.3, 3).labelled();

        Confusion found =
                Confusion.of(Pipeline.match(large.dataset(), MODEL, WORK).clusters(), large.truth());

        assertThat(found.precision()).isGreaterThan(0.9);
        assertThat(found.recall()).isGreaterThan(0.9);
    }

    @Test
    void oneThreadAndThreeGiveTheSameModelAndScores() {
        Model alone = new Trainer(TRAINING).train(Settings.defaults(), Work.onThreads(1));

        assertThat(new Trainer(TRAINING)
                        .train(Settings.defaults(), Work.onThreads(3))
                        .scorer())
                .isEqualTo(alone.scorer());
        assertThat(Pipeline.match(TEST.dataset(), alone, Work.onThreads(1))
                        .scoring()
                        .links()
                        .scores())
                .isEqualTo(ON_TEST.scoring().links().scores());
    }

    @Test
    void refinementReachesALowerLossThanBreedingAlone() {
        List<Generation> refined =
                TRAINER.start(Settings.defaults(), WORK).runToEnd().history();
        List<Generation> bred = TRAINER.start(Settings.defaults().with(Setting.REFINE, "off"), WORK)
                .runToEnd()
                .history();

        assertThat(refined).extracting(Generation::best).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(refined.get(refined.size() - 1).best())
                .isLessThan(bred.get(bred.size() - 1).best() / 2);
    }

    @Property(tries = 30, seed = "4")
    void aLinksExplanationAddsUpToItsScore(@ForAll @IntRange(max = 2999) int link) {
        ScoredPairs links = ON_TEST.scoring().links();

        Explanation why = ON_TEST.scoring().explain(links.left(link), links.right(link));

        assertThat(why.score()).isEqualTo(links.score(link));
        assertThat(why.total()).isCloseTo(Logistic.logOdds(links.score(link)), within(1e-3));
    }

    @Test
    void fieldsThatAgreeCountForALinkAndThoseThatDifferAgainstIt() {
        ScoredPairs links = ON_TEST.scoring().links();
        List<Explanation.Part> parts = Arrays.stream(links.bestFirst())
                .limit(500)
                .filter(link -> link % 5 == 0)
                .mapToObj(link -> ON_TEST.scoring().explain(links.left(link), links.right(link)))
                .flatMap(why -> why.parts().stream())
                .toList();

        assertThat(shareAboveZero(parts, "same")).isGreaterThan(0.9);
        assertThat(shareAboveZero(parts, "different")).isLessThan(0.2);
    }

    private static double shareAboveZero(List<Explanation.Part> parts, String detail) {
        return parts.stream()
                .filter(part -> part.detail().equals(detail))
                .mapToInt(part -> part.amount() > 0 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void importanceIsGivenForEachField() {
        assertThat(MODEL.scorer().importance())
                .containsOnlyKeys(TRAINING.dataset().fields())
                .containsValue(1.0);
        assertThat(MODEL.scorer().importance().get("first_name"))
                .isGreaterThan(MODEL.scorer().importance().get("company"));
    }

    @Test
    void learnsThatLinksAreOneToOne() {
        LabelledData all = Customers.inTwoFiles(800, 0.4, 5).labelled();
        Set<List<Integer>> seen = new HashSet<>();
        BitSet firstOfSource = new BitSet();
        for (int profile = 0; profile < all.dataset().size(); profile++) {
            firstOfSource.set(
                    profile,
                    seen.add(List.of(
                            ((Entities) all.truth()).entityOf(profile),
                            all.dataset().sourceOf(profile))));
        }

        assertThat(new Trainer(all.select(firstOfSource::get, WORK))
                        .train(Settings.defaults(), WORK)
                        .linkType())
                .isEqualTo(LinkType.ONE_TO_ONE);
        assertThat(new Trainer(all).train(Settings.defaults(), WORK).linkType()).isEqualTo(LinkType.ALL);
    }

    @Test
    void learnsFromListedPairs() {
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        long[] pairs = Pipeline.match(TRAINING.dataset(), MODEL, WORK)
                .scoring()
                .links()
                .pairs();
        for (int i = 0; i < pairs.length; i += 3) {
            (TRAINING.truth().answer(Pair.left(pairs[i]), Pair.right(pairs[i])) == Answer.SAME ? same : different)
                    .add(pairs[i]);
        }
        LabelledData listed = new LabelledData(TRAINING.dataset(), new LabelledPairs(same, different));

        assertThat(f1(new Trainer(listed).train(Settings.defaults(), WORK), TEST))
                .isGreaterThan(0.93);
    }

    @Test
    void aModelWithAnUnknownGeneIsRefused() {
        assertThatThrownBy(() -> new EvidenceModel(
                        null, Map.of(), Map.of("name", Map.of("eqal", 1.0)), Map.of(), Map.of(), List.of(), Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("\"eqal\"");
    }
}
