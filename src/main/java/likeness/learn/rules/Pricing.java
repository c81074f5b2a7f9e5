package likeness.learn.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import likeness.ga.Plan;
import likeness.ga.Tournament;
import likeness.work.Work;

/**
 * Chooses the price of a rule, a penalty on its length, by five-fold cross-validation. Noisy classes call for a high
 * price, and exact but intricate ones for a low price.
 */
final class Pricing {
    private static final double USUAL = 1;

    private static final double CHEAP = 0.5;
    private static final double DEAR = 1.6;
    private static final int FOLDS = 5;
    private static final int ENOUGH_JUDGED = 600;
    private static final int MOST_ROUNDS = 3 * FOLDS;

    /** With more cells than this, trials would be slow and chance patterns are common, so the price is high. */
    private static final int MOST_CELLS = 200_000;

    /** Fewer rows are too few for trials, and no rule could save its usual price, so the price falls with them. */
    private static final int FEWEST_ROWS = 80;

    /** By how many standard errors of a sign test another price must beat the usual one. */
    private static final double CLEAR_LEAD = 1;

    private static final Plan TRIAL = new Plan(60, 100, Long.MAX_VALUE, 0);
    private static final RuleOptions TRIAL_OPTIONS = new RuleOptions(new Tournament(2), 0, 0.5, 0.75, true, 40);

    private final Alphabet alphabet;
    private final int classes;
    private final List<SampleCounter.Sample> rows = new ArrayList<>();

    private Pricing(Alphabet alphabet, int classes, SampleCounter counter) {
        this.alphabet = alphabet;
        this.classes = classes;
        counter.counts().forEach((sample, count) -> rows.addAll(Collections.nCopies(count, sample)));
    }

    /** A factor on the length of every rule. It depends on the rows alone, not on their order or on any setting. */
    static double choose(Alphabet alphabet, int classes, SampleCounter counter, Work work) {
        Pricing pricing = new Pricing(alphabet, classes, counter);
        int rows = pricing.rows.size();
        if ((long) rows * alphabet.attributes() > MOST_CELLS) {
            return DEAR;
        }
        return rows < FEWEST_ROWS ? usual(rows) : pricing.best(work);
    }

    /** The price for so many rows, with no trial. */
    static double usual(int rows) {
        return USUAL * Math.min(rows, FEWEST_ROWS) / FEWEST_ROWS;
    }

    private double best(Work work) {
        int rounds = Math.min(MOST_ROUNDS, 1 + (ENOUGH_JUDGED * FOLDS - 1) / rows.size());
        List<Boolean> usual = trials(USUAL, rounds, work);
        // Repeated rounds judge the same rows again, which steadies the lead but adds no evidence.
        double repeats = Math.max(1, (double) usual.size() / rows.size());
        long errors = Collections.frequency(usual, false);
        double best = USUAL;
        double bestLead = CLEAR_LEAD;
        for (double price : List.of(CHEAP, DEAR)) {
            // The lead is at most the square root of the number of errors, so a hopeless trial is skipped.
            double lead = Math.sqrt(errors / repeats) > bestLead
                    ? lead(trials(price, rounds, work), usual) / Math.sqrt(repeats)
                    : 0;

            if (lead > bestLead) {
                best = price;
                bestLead = lead;
            }
        }
        return best;
    }

    private static double lead(List<Boolean> right, List<Boolean> usualRight) {
        int wins = 0;
        int losses = 0;
        for (int i = 0; i < right.size(); i++) {
            wins += right.get(i) && !usualRight.get(i) ? 1 : 0;
            losses += !right.get(i) && usualRight.get(i) ? 1 : 0;
        }
        return (wins - losses) / Math.sqrt(Math.max(1, wins + losses));
    }

    /** For each held-back row of each round, whether the learned list gives its true class. */
    private List<Boolean> trials(double price, int rounds, Work work) {
        return work.map("Trying how hard to prune", rounds, round -> trial(price, round, work.alone())).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Boolean> trial(double price, int round, Work work) {
        List<SampleCounter.Sample> order = new ArrayList<>(rows);
        Collections.shuffle(order, new Random(round / FOLDS));
        order.sort(Comparator.comparingInt(SampleCounter.Sample::outcome));
        SampleCounter known = new SampleCounter();
        List<SampleCounter.Sample> heldBack = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            if (i % FOLDS == round % FOLDS) {
                heldBack.add(order.get(i));
            } else {
                known.add(order.get(i).codes(), order.get(i).outcome());
            }
        }
        RuleEvolution evolution = new RuleEvolution(
                new Samples(alphabet, classes, known, price, rule -> true), TRIAL, TRIAL_OPTIONS, work);
        while (!evolution.isDone()) {
            evolution.step();
        }
        DecisionList list = evolution.shortest();
        return heldBack.stream()
                .map(row -> list.classOf(row.codes()) == row.outcome())
                .toList();
    }
}
