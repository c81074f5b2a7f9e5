package likeness.report;

import java.util.List;
import likeness.cluster.Conflict;
import likeness.cluster.HardRule;
import likeness.report.Section.Block;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Estimates;
import likeness.review.rulings.SpotCheck;
import likeness.store.Dataset;
import likeness.text.Wording;
import likeness.truth.Answer;

/** The sections on what people said: the spot check, the answers and the rules. */
final class RulingSections {
    private RulingSections() {}

    static Section spotCheck(Account account) {
        SpotCheck.Tally tally = account.spotCheck();
        if (tally.judged() == 0 && tally.missed().isEmpty()) {
            return Section.of(
                    "Spot check", Block.of("No spot check was made: nobody has judged a random sample of the result."));
        }
        Estimates estimates = Estimates.of(tally);
        return Section.of(
                "Spot check",
                Block.of(
                        "Random pairs were drawn from the clusters as they stood at the time, and judged. Precision is the share of the matches that are right."),
                Block.of(estimates.detail().lines().toList())
                        .headed(estimates.headline().replace("\n", ". ")));
    }

    static Section answers(Account account) {
        Answers answers = account.answers();
        Dataset dataset = account.dataset();
        String summary = answers.byPair().isEmpty()
                ? "No answers apply to this data."
                : Wording.count(answers.byPair().size(), "pair") + " judged: "
                        + Wording.number(answers.count(Answer.SAME)) + " the same, "
                        + Wording.number(answers.count(Answer.DIFFERENT)) + " different and "
                        + Wording.number(answers.count(Answer.UNKNOWN))
                        + " unsure. An answer of same or different holds whatever the score.";
        Block given = Block.of(summary)
                .listing(
                        List.copyOf(answers.byPair().entrySet()),
                        Section.MOST_LISTED,
                        List.of("Rows", "Answer"),
                        answer -> List.of(dataset.nameOfPair(answer.getKey()), word(answer.getValue())));
        Block lapsed = Block.of(
                        Wording.count(account.lapsed().size(), "earlier answer") + " found no place in this data.")
                .headed("Lapsed answers")
                .listing(
                        account.lapsed(),
                        Section.MOST_LISTED,
                        List.of("Rows", "Answer", "Why it lapsed"),
                        lapse -> List.of(lapse.left() + " and " + lapse.right(), word(lapse.answer()), lapse.reason()));
        return account.lapsed().isEmpty() ? Section.of("Answers", given) : Section.of("Answers", given, lapsed);
    }

    static Section rules(Account account) {
        List<HardRule> rules = account.model().rules().all();
        List<Conflict> conflicts = account.result().conflicts();
        Block set = Block.of(
                        rules.isEmpty()
                                ? "No rules were set."
                                : "A rule holds whatever the score. An answer beats a rule, and “never” beats “always”.")
                .listing(rules, Section.MOST_LISTED, List.of("Rule"), rule -> List.of(rule.describe()));
        Block broken = Block.of()
                .headed("Conflicts")
                .listing(
                        conflicts,
                        Section.MOST_LISTED,
                        List.of("Where a rule gave way"),
                        conflict -> List.of(conflict.describe(account.dataset())));
        return conflicts.isEmpty() ? Section.of("Rules", set) : Section.of("Rules", set, broken);
    }

    private static String word(Answer answer) {
        return switch (answer) {
            case SAME -> "Same";
            case DIFFERENT -> "Different";
            case UNKNOWN -> "Unsure";
        };
    }
}
