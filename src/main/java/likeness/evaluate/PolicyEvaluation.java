package likeness.evaluate;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import likeness.pairs.ScoredPairs;
import likeness.score.rules.RuleScoring;
import likeness.truth.Answer;
import likeness.truth.Truth;
import likeness.work.Work;

/** What each rule of a matching policy does among the pairs that were compared. */
public final class PolicyEvaluation {
    private final int[][] answers;

    public PolicyEvaluation(RuleScoring scoring, Optional<Truth> truth, Work work) {
        ScoredPairs links = scoring.links();
        int[] slots = scoring.decide(links.pairs(), work);
        answers = new int[scoring.model().rules().size() + 1][Answer.values().length];
        for (int i = 0; i < slots.length; i++) {
            Answer answer = truth.isPresent() ? truth.get().answer(links.left(i), links.right(i)) : Answer.UNKNOWN;
            answers[slots[i]][answer.ordinal()]++;
        }
    }

    /** How many pairs the rule in this slot decides. The last slot is the default's. */
    public int covered(int slot) {
        return Arrays.stream(answers[slot]).sum();
    }

    /** Among the labelled pairs that the slot's rule decides, the share it gets right; empty if there are none. */
    public OptionalDouble accuracy(int slot, boolean saysMatch) {
        int same = answers[slot][Answer.SAME.ordinal()];
        int different = answers[slot][Answer.DIFFERENT.ordinal()];
        return RuleEvaluation.share(saysMatch ? same : different, same + different);
    }
}
