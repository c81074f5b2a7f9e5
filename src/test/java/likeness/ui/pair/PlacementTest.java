package likeness.ui.pair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.Pair;
import likeness.review.rulings.Answers;
import likeness.score.cosine.CosineModel;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final double THRESHOLD = 0.6;
    private static final Work WORK = Work.onThreads(1);

    /** Neighbours in this chain score 2/3 or more, and its ends 1/3 or less. */
    private final Dataset chain = Datasets.of("id|p|q|r", "a|x|u|m", "b|x|u|n", "c|z|u|n");

    @Test
    void aPairThatFollowsItsScoreNeedsNoWord() {
        assertThat(explain(match(chain, Linkage.COMPONENTS, LinkType.ALL), "a", "b"))
                .isEmpty();
    }

    @Test
    void aChainJoinsItsEnds() {
        assertThat(explain(match(chain, Linkage.COMPONENTS, LinkType.ALL), "a", "c"))
                .isEqualTo("Together in spite of the score: others in the cluster join them.");
    }

    @Test
    void averageLinkageBreaksAChain() {
        assertThat(explain(ruled(Linkage.AVERAGE, "a", "b", Answer.SAME), "b", "c"))
                .startsWith("Apart in spite of the score: the mean score");
    }

    @Test
    void aRulingOnOtherMembersIsNamed() {
        MatchResult result = ruled(Linkage.COMPONENTS, "a", "c", Answer.DIFFERENT);

        assertThat(explain(result, "a", "b") + explain(result, "b", "c")).contains("you ruled", "(a)", "(c)");
        assertThat(explain(ruled(Linkage.COMPONENTS, "a", "b", Answer.DIFFERENT), "a", "b"))
                .isEmpty();
    }

    @Test
    void aFieldThatMustAgreeIsNamed() {
        MatchResult result = match(chain, Linkage.COMPONENTS, LinkType.ALL)
                .ruledBy(new HardRules(List.of(), List.of("q", "r"), List.of()), WORK);

        assertThat(explain(result, "a", "b")).contains("differ in " + Wording.quote("r"));
    }

    @Test
    void oneToOneLinksNameTheFileWhosePlaceIsTaken() {
        Dataset files = Datasets.of(
                Datasets.file("crm", List.of("id|p|q|r", "a|x|x|x")),
                Datasets.file("shop", List.of("id|p|q|r", "b|x|x|x", "c|x|x|y")));
        MatchResult result = match(files, Linkage.AVERAGE, LinkType.ONE_TO_ONE);

        assertThat(explain(result, "a", "c")).endsWith("both clusters hold a row of shop.");
        assertThat(explain(result, "b", "c")).endsWith("only across files.");
    }

    private MatchResult ruled(Linkage linkage, String left, String right, Answer answer) {
        Answers answers = new Answers(Map.of(pair(chain, left, right), answer), HardRules.NONE);
        return match(chain, linkage, LinkType.ALL).boundBy(answers.constraints(), WORK);
    }

    private static MatchResult match(Dataset dataset, Linkage linkage, LinkType linkType) {
        CosineModel model = new CosineModel(Map.of("p", 1.0, "q", 1.0, "r", 1.0));
        return Pipeline.match(
                dataset, new Model(model, THRESHOLD, linkage, linkType, Map.of(), Optional.empty()), WORK);
    }

    private static String explain(MatchResult result, String left, String right) {
        long pair = pair(result.dataset(), left, right);
        double score =
                result.scoring().explain(Pair.left(pair), Pair.right(pair)).score();
        return new Placement(result, result.clusters(), THRESHOLD).explain(pair, score);
    }

    private static long pair(Dataset dataset, String left, String right) {
        return Pair.of(Datasets.find(dataset, left), Datasets.find(dataset, right));
    }
}
