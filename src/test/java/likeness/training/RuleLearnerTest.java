package likeness.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.experiment.Matching;
import likeness.io.ModelFile;
import likeness.model.Explanation;
import likeness.model.Scoring;
import likeness.model.rules.PairRules;
import likeness.model.rules.RuleScoring;
import likeness.pairs.CandidateSearch;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Scope;
import likeness.profile.Answer;
import likeness.profile.Dataset;
import likeness.profile.Datasets;
import likeness.profile.LabelledData;
import likeness.profile.Pair;
import likeness.sample.Customers;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleLearnerTest {
    private static final Work WORK = Work.onThreads(2);
    private static final LabelledData TRAINING =
            Customers.inOneFile(800, 0.4, 1).labelled();
    private static final Matcher MATCHER = new Trainer(TRAINING).train(Settings.of(ModelKind.RULES), WORK);

    @Test
    void aFewRulesMatchUnseenPeople() {
        LabelledData unseen = Customers.inOneFile(800, 0.4, 2).labelled();
        assertThat(((PairRules) MATCHER.model()).rules()).hasSizeBetween(1, 10);
        assertThat(Matching.of(unseen.dataset(), MATCHER, WORK)
                        .evaluate(unseen.truth(), WORK)
                        .at(MATCHER.threshold())
                        .f1())
                .isGreaterThan(0.9);
    }

    @Test
    void everyMergeRestsOnSomethingShared() {
        PairRules policy = (PairRules) MATCHER.model();
        assertThat(policy.otherwise()).isLessThan(MATCHER.threshold());
        assertThat(policy.rules())
                .filteredOn(rule -> rule.score() >= MATCHER.threshold())
                .isNotEmpty()
                .allSatisfy(rule -> assertThat(rule.when().values()).containsAnyOf("same", "similar"));
    }

    @Test
    void theDefaultIsNoMatchEvenIfEveryCandidateMatches() {
        LabelledData tiny =
                Datasets.labelled(Datasets.of("id|name|entity", "1|Ann Lee|a", "2|Ann Lee|a", "3|Bob Quux|b"));
        Matcher matcher = new Trainer(tiny).train(Settings.of(ModelKind.RULES), WORK);
        PairRules policy = (PairRules) matcher.model();
        assertThat(policy.rules()).extracting(PairRules.Line::when).containsExactly(Map.of("name", "same"));
        assertThat(policy.otherwise()).isLessThan(matcher.threshold());
    }

    @Test
    void aScoreIsTheSmoothedShareOfMatchesThatItsRuleDecides() {
        PreparedProfiles profiles = new PreparedProfiles(TRAINING.dataset(), WORK);
        long[] candidates = CandidateSearch.find(profiles, Scope.ALL, WORK);
        PairRules policy = (PairRules) MATCHER.model();
        int[] slots = ((RuleScoring) policy.score(profiles, candidates, Scope.ALL, WORK)).decide(candidates, WORK);
        int first = IntStream.range(0, policy.rules().size())
                .filter(slot -> policy.line(slot).score() > 0.5)
                .findFirst()
                .orElseThrow();
        long[] ofFirst = IntStream.range(0, slots.length)
                .filter(i -> slots[i] == first)
                .mapToLong(i -> candidates[i])
                .toArray();
        long matches = Arrays.stream(ofFirst)
                .filter(pair -> TRAINING.truth().answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME)
                .count();
        assertThat(policy.line(first).score()).isEqualTo((matches + 0.5) / (ofFirst.length + 1));
    }

    @Test
    void theModelIsTheSameOnOneThreadAndAfterSaving(@TempDir Path folder) {
        assertThat(new Trainer(TRAINING)
                        .train(Settings.of(ModelKind.RULES), Work.onThreads(1))
                        .model())
                .isEqualTo(MATCHER.model());
        ModelFile.write(folder.resolve("policy.json"), MATCHER);
        assertThat(ModelFile.read(folder.resolve("policy.json")).model()).isEqualTo(MATCHER.model());
    }

    @Test
    void aPolicyWrittenByHandScoresAndExplains(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("policy.json"), """
                {"format": 1, "kind": "rules", "threshold": 0.5, "default": 0, "rules": [
                  {"when": {"city": "different"}, "score": 0.1},
                  {"when": {"surname": "similar", "phone": "missing"}, "score": 0.9}]}""");
        Dataset people = Datasets.of(
                "id|surname|city", "a|Andersson|Lund", "b|Anderson|Lund", "c|Anderson|Malaga", "d|Petit|Lund");
        Scoring scoring = ModelFile.read(file).model().score(people, Scope.ALL, WORK);
        int a = Datasets.find(people, "a");
        assertThat(scoring.score(
                        Stream.of("b", "c", "d")
                                .mapToLong(id -> Pair.of(a, Datasets.find(people, id)))
                                .toArray(),
                        WORK))
                .containsExactly(0.9, 0.1, 0);
        Explanation why = scoring.explain(a, Datasets.find(people, "b"));
        assertThat(why.total()).isEqualTo(0.9);
        assertThat(why.parts())
                .startsWith(
                        new Explanation.Part("Rule 2", 0.9, "surname is similar and phone is missing"),
                        new Explanation.Part("city", 0, "same"));

        Files.writeString(file, Files.readString(file).replace("similar", "alike"));
        assertThatThrownBy(() -> ModelFile.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not \"alike\"");
    }
}
