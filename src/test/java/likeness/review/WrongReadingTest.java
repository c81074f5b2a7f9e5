package likeness.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import likeness.cluster.HardRules;
import likeness.evaluate.Confusion;
import likeness.format.model.ModelFile;
import likeness.match.MatchResult;
import likeness.match.OpenedList;
import likeness.match.Pipeline;
import likeness.pairs.DisjointSets;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.schema.Schema;
import likeness.score.Explanation;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.synthetic.Scenario;
import likeness.text.Folding;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A list that is meant in another way than Likeness first reads it: people, where the user wants households. */
class WrongReadingTest {
    private static final Work WORK = Work.onAllCores();
    private static final OpenedList PEOPLE = OpenedList.of(Scenario.FAMILY_ONE_NAME_COLUMN, 900, 3);
    private static final Entities HOUSEHOLDS = households(PEOPLE.dataset());
    private static final MatchResult UNAIDED = Pipeline.match(PEOPLE.dataset(), WORK);
    private static final ActiveLearner LEARNER = ActiveLearner.from(UNAIDED, WORK);
    private static final MatchResult TAUGHT = after(20, HOUSEHOLDS, question -> false);

    /** Rows with one street address are one household, and so are the copies of one person. */
    private static Entities households(Dataset dataset) {
        String street = dataset.fields().get(Schema.of(dataset).types().indexOf(FieldType.ADDRESS));
        DisjointSets sets = PEOPLE.truth().linked(dataset.size());
        Map<String, Integer> firstAt = new HashMap<>();
        for (int profile = 0; profile < dataset.size(); profile++) {
            for (String value : dataset.profile(profile).values(street)) {
                sets.join(profile, firstAt.merge(Folding.fold(value), profile, Math::min));
            }
        }
        return new Entities(sets.numbered());
    }

    /** The answers only teach: they bind no cluster. */
    private static MatchResult after(int questions, Truth truth, IntPredicate isSlip) {
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        for (int question = 0; question < questions; question++) {
            long pair = LEARNER.questions(
                            new LabelledPairs(same, different),
                            asked -> same.contains(asked) || different.contains(asked),
                            1,
                            WORK)[0];
            boolean isSame = truth.answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME;
            (isSame != isSlip.test(question) ? same : different).add(pair);
        }
        return LEARNER.retrain(new LabelledPairs(same, different), HardRules.NONE, WORK);
    }

    @Test
    void aFewAnswersMoveEveryPairOfTheirKind() {
        assertThat(Confusion.of(UNAIDED.clusters(), HOUSEHOLDS).f1()).isLessThan(0.7);
        assertThat(Confusion.of(TAUGHT.clusters(), HOUSEHOLDS).f1()).isGreaterThan(0.9);
    }

    @Test
    void answersThatBearThePriorOutLessenTheDoubtAndASlipDoesNoHarm() {
        MatchResult confirmed = after(20, PEOPLE.truth(), question -> question == 12);

        assertThat(Confusion.of(confirmed.clusters(), PEOPLE.truth()).f1())
                .isGreaterThan(Confusion.of(UNAIDED.clusters(), PEOPLE.truth()).f1() - 0.02);
        assertThat(confirmed.model().scorer().doubt())
                .isLessThan(UNAIDED.model().scorer().doubt());
    }

    @Test
    void theSavedModelHoldsTheCorrection(@TempDir Path folder) {
        ModelFile.write(folder.resolve("model.json"), TAUGHT.model());

        MatchResult again = Pipeline.match(PEOPLE.dataset(), ModelFile.read(folder.resolve("model.json")), WORK);

        assertThat(again.scoring().links().scores())
                .containsExactly(TAUGHT.scoring().links().scores(), within(1e-9));
        assertThat(again.model().scorer().doubt())
                .isEqualTo(TAUGHT.model().scorer().doubt());
    }

    @Test
    void theWaterfallGivesTheCorrectionToTheFields() {
        ScoredPairs links = TAUGHT.scoring().links();
        int link = IntStream.range(0, links.size())
                .filter(i -> links.score(i) > 0.5 && UNAIDED.scoring().links().score(i) < 0.1)
                .findFirst()
                .orElseThrow();

        Explanation before = UNAIDED.scoring().explain(links.left(link), links.right(link));
        Explanation after = TAUGHT.scoring().explain(links.left(link), links.right(link));

        assertThat(Logistic.of(after.total())).isCloseTo(links.score(link), within(1e-5));
        assertThat(after.parts().get(1).amount())
                .isNotCloseTo(before.parts().get(1).amount(), within(1e-3));
    }
}
