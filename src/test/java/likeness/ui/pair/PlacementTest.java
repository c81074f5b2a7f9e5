package likeness.ui.pair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.clustering.Constraints;
import likeness.clustering.Linkage;
import likeness.experiment.Matching;
import likeness.experiment.rulings.Answers;
import likeness.io.Wording;
import likeness.model.cosine.CosineModel;
import likeness.pairs.Scope;
import likeness.profile.Answer;
import likeness.profile.Dataset;
import likeness.profile.Datasets;
import likeness.profile.Pair;
import likeness.training.Matcher;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final double THRESHOLD = 0.6;
    private static final Work WORK = Work.onThreads(1);

    /** Neighbours in this chain score 2/3 or more, and its ends 1/3 or less. */
    private final Dataset chain = Datasets.of("id|p|q|r", "a|x|u|m", "b|x|u|n", "c|z|u|n");

    @Test
    void aPairThatFollowsItsScoreNeedsNoWord() {
        assertThat(explain(match(chain, Linkage.COMPONENTS, Scope.ALL), "a", "b"))
                .isEmpty();
    }

    @Test
    void aChainJoinsItsEnds() {
        assertThat(explain(match(chain, Linkage.COMPONENTS, Scope.ALL), "a", "c"))
                .isEqualTo("Together in spite of the score: others in the cluster join them.");
    }

    @Test
    void averageLinkageBreaksAChain() {
        assertThat(explain(ruled(Linkage.AVERAGE, "a", "b", Answer.SAME), "b", "c"))
                .startsWith("Apart in spite of the score: the mean score");
    }

    @Test
    void aRulingOnOtherMembersIsNamed() {
        Matching matching = ruled(Linkage.COMPONENTS, "a", "c", Answer.DIFFERENT);

        assertThat(explain(matching, "a", "b") + explain(matching, "b", "c")).contains("you ruled", "(a)", "(c)");
        assertThat(explain(ruled(Linkage.COMPONENTS, "a", "b", Answer.DIFFERENT), "a", "b"))
                .isEmpty();
    }

    @Test
    void aLabelThatMustAgreeIsNamed() {
        Matching matching = match(chain, Linkage.COMPONENTS, Scope.ALL)
                .boundBy(new Constraints(new long[0], new long[0], List.of("q", "r")), WORK);

        assertThat(explain(matching, "a", "b")).contains("differ in " + Wording.quote("r"));
    }

    @Test
    void oneToOneLinksNameTheFileWhosePlaceIsTaken() {
        Dataset files = Datasets.of(
                Datasets.file("crm", List.of("id|p|q|r", "a|x|x|x")),
                Datasets.file("shop", List.of("id|p|q|r", "b|x|x|x", "c|x|x|y")));
        Matching matching = match(files, Linkage.AVERAGE, Scope.ONE_TO_ONE);

        assertThat(explain(matching, "a", "c")).endsWith("both clusters hold a row of shop.");
        assertThat(explain(matching, "b", "c")).endsWith("only across files.");
    }

    private Matching ruled(Linkage linkage, String left, String right, Answer answer) {
        Answers answers = new Answers(Map.of(pair(chain, left, right), answer), List.of());
        return match(chain, linkage, Scope.ALL).boundBy(answers.constraints(), WORK);
    }

    private static Matching match(Dataset dataset, Linkage linkage, Scope scope) {
        CosineModel model = new CosineModel(Map.of("p", 1.0, "q", 1.0, "r", 1.0));
        return Matching.of(dataset, new Matcher(model, THRESHOLD, linkage, scope, Map.of(), Optional.empty()), WORK);
    }

    private static String explain(Matching matching, String left, String right) {
        long pair = pair(matching.dataset(), left, right);
        double score =
                matching.scoring().explain(Pair.left(pair), Pair.right(pair)).score();
        return new Placement(matching, matching.clusters(), THRESHOLD).explain(pair, score);
    }

    private static long pair(Dataset dataset, String left, String right) {
        return Pair.of(Datasets.find(dataset, left), Datasets.find(dataset, right));
    }
}
