package likeness.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.compare.EncodedProfiles;
import likeness.format.model.ModelFile;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.match.Pipeline;
import likeness.pairs.Pair;
import likeness.sample.Customers;
import likeness.schema.Schema;
import likeness.score.Explanation;
import likeness.score.Scoring;
import likeness.score.rules.PairRules;
import likeness.score.rules.RuleScoring;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.truth.Answer;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleLearnerTest {
    private static final Work WORK = Work.onThreads(2);
    private static final LabelledData TRAINING =
            Customers.inOneFile(800, 0.4, 1).labelled();
    private static final Model MODEL = new Trainer(TRAINING).train(Settings.of(ModelKind.RULES), WORK);

    @Test
    void aFewRulesMatchUnseenPeople() {
        LabelledData unseen = Customers.inOneFile(800, 0.4, 2).labelled();
        assertThat(((PairRules) MODEL.scorer()).rules()).hasSizeBetween(1, 10);
        assertThat(Pipeline.match(unseen.dataset(), MODEL, WORK)
                        .evaluate(unseen.truth(), WORK)
                        .at(MODEL.threshold())
                        .f1())
                .isGreaterThan(0.9);
    }

    @Test
    void everyMergeRestsOnSomethingShared() {
        PairRules policy = (PairRules) MODEL.scorer();
        assertThat(policy.otherwise()).isLessThan(MODEL.threshold());
        assertThat(policy.rules())
                .filteredOn(rule -> rule.score() >= MODEL.threshold())
                .isNotEmpty()
                .allSatisfy(rule -> assertThat(rule.when().values()).containsAnyOf("same", "similar"));
    }

    @Test
    void theDefaultIsNoMatchEvenIfEveryCandidateMatches() {
        LabelledData tiny =
                Datasets.labelled(Datasets.of("id|name|entity", "1|Ann Lee|a", "2|Ann Lee|a", "3|Bob Quux|b"));
        Model model = new Trainer(tiny).train(Settings.of(ModelKind.RULES), WORK);
        PairRules policy = (PairRules) model.scorer();
        assertThat(policy.rules()).extracting(PairRules.Line::when).containsExactly(Map.of("name", "same"));
        assertThat(policy.otherwise()).isLessThan(model.threshold());
    }

    @Test
    void aScoreIsTheSmoothedShareOfMatchesThatItsRuleDecides() {
        EncodedProfiles profiles = new EncodedProfiles(TRAINING.dataset(), Schema.plain(TRAINING.dataset()), WORK);
        long[] candidates = CandidateSearch.find(profiles, LinkType.ALL, WORK);
        PairRules policy = (PairRules) MODEL.scorer();
        int[] slots = ((RuleScoring) policy.score(profiles, candidates, LinkType.ALL, WORK)).decide(candidates, WORK);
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
                        .scorer())
                .isEqualTo(MODEL.scorer());
        ModelFile.write(folder.resolve("policy.json"), MODEL);
        assertThat(ModelFile.read(folder.resolve("policy.json")).scorer()).isEqualTo(MODEL.scorer());
    }

    @Test
    void aPolicyWrittenByHandScoresAndExplains(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("policy.json"), """
                {"format": 1, "kind": "rules", "threshold": 0.5, "default": 0, "rules": [
                  {"when": {"city": "different"}, "score": 0.1},
                  {"when": {"surname": "similar", "phone": "missing"}, "score": 0.9}]}""");
        Dataset people = Datasets.of(
                "id|surname|city", "a|Andersson|Lund", "b|Anderson|Lund", "c|Anderson|Malaga", "d|Petit|Lund");
        Scoring scoring = ModelFile.read(file).scorer().score(people, LinkType.ALL, WORK);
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
