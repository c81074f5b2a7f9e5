package likeness.learn.evidence;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.score.evidence.EvidenceScoring;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * How far a list's labels can carry a model away from the one that is learned with none.
 *
 * @param trust from 0 to 1, the share of what the genetic algorithm finds that the model keeps
 * @param trustInThreshold the same for how far the threshold moves from even odds
 * @param fallback what makes up the rest; empty where trust is whole
 */
public record Supervision(double trust, double trustInThreshold, Optional<Fallback> fallback) {
    /** With this many matches, and as many plainly different pairs, trust is whole. */
    private static final double ENOUGH = 30;

    /** With this many entities of equal size, the threshold goes half way to the one that is best for them. */
    private static final double HALF_STEADY = 20;

    /** The chromosome and the doubt of the model that needs no labels, and the labels as answers that correct it. */
    public record Fallback(double[] chromosome, double doubt, LabelledPairs answers) {}

    public static Supervision of(Fitting fitting, Truth truth, Work work) {
        int profiles = fitting.evidence().profiles().size();
        Groups entities = Groups.of(truth.linked(profiles).numbered());
        // The matches within a large entity say much the same, so only those that it takes to join it count.
        double byMatches = Math.min(1, (profiles - entities.count()) / ENOUGH);
        Supervision whole = new Supervision(1, steadiness(entities), Optional.empty());
        if (byMatches == 1 && truth.isComplete(profiles) && truth.known() - truth.matches() >= ENOUGH) {
            return whole;
        }
        EvidenceScoring byPrior = fitting.byPrior(work);
        LabelCoverage coverage = new LabelCoverage(byPrior, truth, work);
        double trust = Math.min(byMatches, coverage.plainlyDifferent() / ENOUGH) * coverage.balance();
        if (trust == 1) {
            return whole;
        }
        SelfTraining.Result unaided = SelfTraining.from(fitting.evidence(), work);
        Fallback fallback = new Fallback(
                unaided.chromosome(),
                unaided.model().doubt(),
                new LabelCoverage(unaided.scoring(), truth, work).asAnswers());
        return new Supervision(trust, trust * whole.trustInThreshold, Optional.of(fallback));
    }

    /** The number that lies as far from the cautious one towards the fitted one as trust goes. */
    public double between(double cautious, double fitted) {
        return (1 - trust) * cautious + trust * fitted;
    }

    public double[] between(double[] cautious, double[] fitted) {
        double[] weights = new double[fitted.length];
        Arrays.setAll(weights, i -> between(cautious[i], fitted[i]));
        return weights;
    }

    /** As much of a fitted chromosome as is trusted. */
    public double[] trusted(double[] chromosome) {
        return fallback.map(unaided -> between(unaided.chromosome(), chromosome))
                .orElse(chromosome);
    }

    /** From 0 to 1. F1 counts pairs, so a few large entities decide it; Kish's effective sample size says how few. */
    private static double steadiness(Groups entities) {
        double squares = IntStream.range(0, entities.count())
                .mapToDouble(entity -> Math.pow((double) Pair.countAmong(entities.size(entity)), 2))
                .sum();
        double effective = Math.pow((double) entities.pairsWithin(), 2) / Math.max(1, squares);
        return effective / (effective + HALF_STEADY);
    }
}
