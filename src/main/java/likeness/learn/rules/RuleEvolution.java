package likeness.learn.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.ga.Evolution;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.ga.Plan;
import likeness.ga.Refinement;
import likeness.work.Work;

/**
 * Evolves rules on the shared loop and keeps an ordered list of the best. After each generation the list takes the rules
 * that save more bits than they cost. When it stops improving, it gives up some rules for the population to replace.
 */
public final class RuleEvolution implements RuleBreeding {
    private static final int ADOPTIONS = 2;
    private static final int PATIENCE = 4;
    private static final int MOST_GIVEN_UP = 4;

    private final RuleOptions options;
    private final RandomGenerator random;
    private final Covering covering;
    private final Evolution<Rule> evolution;
    private final List<DecisionList.Offer> refined = new ArrayList<>();
    private DecisionList best;
    private int stalled;
    private boolean bestIsNew = true;

    public RuleEvolution(Samples samples, Plan plan, RuleOptions options, Work work) {
        this.options = options;
        this.random = new SplittableRandom(plan.seed()).split();
        this.covering = new Covering(samples, random, work.quietly());
        this.best = covering.list();
        this.evolution = new Evolution<>(
                covering,
                options.breeding(covering, samples.alphabet(), plan),
                options.refines() ? this::refine : Refinement.none(),
                plan);
    }

    @Override
    public Goal goal() {
        return evolution.goal();
    }

    @Override
    public boolean isDone() {
        return evolution.isDone();
    }

    /** The generation's best is the strength of the best list so far, and its mean that of the population's rules. */
    @Override
    public Generation step() {
        DecisionList before = covering.list();
        refined.clear();
        Generation generation = evolution.step();
        DecisionList after = withBestOffers();
        stalled = after.bits() < before.bits() - Pruning.NOTICEABLE ? 0 : stalled + 1;
        if (after.bits() < best.bits() - Pruning.NOTICEABLE) {
            best = after;
            bestIsNew = true;
        }
        covering.moveTo(stalled < PATIENCE ? after : bestWithGaps());
        stalled %= PATIENCE;
        return generation.withBest(covering.shareSaved(best.bits()));
    }

    @Override
    public List<Rule> population() {
        return evolution.population();
    }

    /** The list's rules, each as strong as the share of the classes that it alone explains. */
    @Override
    public List<Rule> withStrengths(DecisionList list) {
        return IntStream.range(0, list.size())
                .mapToObj(slot -> list.rule(slot)
                        .withStrength(covering.strength(list.without(slot).offer(list.rule(slot)))))
                .toList();
    }

    @Override
    public DecisionList best() {
        return best;
    }

    /** The best list so far, without the rules that change no sample's class. */
    @Override
    public DecisionList shortest() {
        return Pruning.byErrors(best);
    }

    /**
     * Hill-climbs from three starts: the strongest rule; a rule of the list, as if the list lacked it; and, once for
     * each best list that the population fails to extend, the empty rule.
     */
    private Refinement.Refined<Rule> refine(Rule leader, double strength) {
        DecisionList list = covering.list();
        Climb climb = Climb.quickly(leader, list, random);
        refined.add(climb.offer());
        int evaluations = climb.evaluations();
        if (bestIsNew && stalled > 0) {
            bestIsNew = false;
            Climb fresh = Climb.thoroughly(list, random);
            refined.add(fresh.offer());
            evaluations += fresh.evaluations();
        }
        if (list.size() > 0) {
            int slot = random.nextInt(list.size());
            DecisionList rest = list.without(slot);
            Climb again = Climb.quickly(list.rule(slot), rest, random);
            evaluations += again.evaluations();
            if (rest.bits() - again.offer().gain() < list.bits() - Pruning.NOTICEABLE) {
                covering.moveTo(rest.with(again.offer().rule(), again.offer().place()));
            }
        }
        Rule rule = climb.offer().rule();
        double reached = Math.max(strength, covering.strength(climb.offer()));
        return new Refinement.Refined<>(rule.withStrength(reached), reached, evaluations);
    }

    private DecisionList withBestOffers() {
        DecisionList list = covering.list();
        List<DecisionList.Offer> offers =
                Stream.concat(refined.stream(), covering.offers().stream()).toList();
        for (int round = 0; round < ADOPTIONS; round++) {
            offers = offers.stream()
                    .filter(offer -> offer.gain() > 0)
                    .map(DecisionList.Offer::rule)
                    .map(list::offer)
                    .toList();
            Optional<DecisionList.Offer> top =
                    offers.stream().max(Comparator.comparingDouble(DecisionList.Offer::gain));
            if (top.isEmpty() || top.get().gain() < Pruning.NOTICEABLE) {
                break;
            }
            DecisionList longer =
                    Pruning.byBits(list.with(top.get().rule(), top.get().place()), options.mostRules());
            if (longer.bits() > list.bits() - Pruning.NOTICEABLE) {
                break;
            }
            list = longer;
        }
        return list;
    }

    private DecisionList bestWithGaps() {
        DecisionList list = best;
        for (int gaps = random.nextInt(MOST_GIVEN_UP); gaps >= 0 && list.size() > 0; gaps--) {
            list = list.without(random.nextInt(list.size()));
        }
        return list;
    }
}
