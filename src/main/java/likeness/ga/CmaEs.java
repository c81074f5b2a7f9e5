package likeness.ga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.work.InputException;

/**
 * Hansen and Ostermeier's covariance matrix adaptation evolution strategy, in the (μ/μ_w, λ) form and with the default
 * constants of Hansen's tutorial (2016), with no negative weights. The search starts from the better half of the random
 * first generation, with that generation's spread as its step size. It samples freely, and a sample is mirrored at the
 * bounds to give a chromosome.
 */
public final class CmaEs implements Optimiser<Weights> {
    /** Decomposing the covariance takes time in the cube of this. */
    public static final int MOST_GENES = 2000;

    private static final double LEAST_STEP = 1e-14;

    private final int genes;
    private final double low;
    private final double high;
    private final double[] recombination;
    private final double effectiveParents;
    private final double stepPathRate;
    private final double stepDamping;
    private final double shapePathRate;
    private final double rankOneRate;
    private final double rankMuRate;
    private final double expectedNorm;

    private final Covariance covariance;
    private final double[] mean;
    private final double[] stepPath;
    private final double[] shapePath;
    private double stepSize;
    private int updates;

    /** The last offspring, and for each its distance from the mean in units of the step size. */
    private List<Weights> sampled = List.of();

    private List<double[]> steps = List.of();

    public CmaEs(int genes, int population, double low, double high) {
        if (genes > MOST_GENES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "CMA-ES takes at most %,d genes, and this model has %,d. Choose another optimiser, or fewer columns.",
                    MOST_GENES,
                    genes));
        }
        this.genes = genes;
        this.low = low;
        this.high = high;
        double[] raw = IntStream.rangeClosed(1, population / 2)
                .mapToDouble(rank -> StrictMath.log((population + 1) / 2.0 / rank))
                .toArray();
        double total = Arrays.stream(raw).sum();
        recombination = Arrays.stream(raw).map(weight -> weight / total).toArray();
        double mu = 1 / Covariance.dot(recombination, recombination);
        double n = genes;
        effectiveParents = mu;
        stepPathRate = (mu + 2) / (n + mu + 5);
        stepDamping = 1 + 2 * Math.max(0, Math.sqrt((mu - 1) / (n + 1)) - 1) + stepPathRate;
        shapePathRate = (4 + mu / n) / (n + 4 + 2 * mu / n);
        rankOneRate = 2 / ((n + 1.3) * (n + 1.3) + mu);
        rankMuRate = Math.min(1 - rankOneRate, 2 * (mu - 2 + 1 / mu) / ((n + 2) * (n + 2) + mu));
        expectedNorm = Math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));
        covariance = new Covariance(genes);
        mean = new double[genes];
        stepPath = new double[genes];
        shapePath = new double[genes];
    }

    /** The published default for λ. */
    public static int usualPopulation(int genes) {
        return 4 + (int) (3 * StrictMath.log(Math.max(1, genes)));
    }

    @Override
    public List<Weights> offspring(Population<Weights> generation, RandomGenerator random) {
        if (sampled.isEmpty()) {
            start(generation);
        } else {
            adapt(generation);
        }
        steps = Stream.generate(() -> covariance.sample(random))
                .limit(generation.size())
                .toList();
        sampled = steps.stream().map(this::chromosome).toList();
        return new ArrayList<>(sampled);
    }

    private void start(Population<Weights> generation) {
        int[] ranking = generation.ranking();
        for (int rank = 0; rank < recombination.length; rank++) {
            Covariance.add(
                    mean,
                    recombination[rank],
                    generation.members().get(ranking[rank]).genes());
        }
        stepSize = Math.max(Weights.spread(generation.members()), LEAST_STEP);
    }

    private void adapt(Population<Weights> generation) {
        List<double[]> chosen = Arrays.stream(generation.ranking())
                .limit(recombination.length)
                .mapToObj(member -> stepTo(generation.members().get(member), member))
                .toList();
        double[] move = new double[genes];
        for (int rank = 0; rank < recombination.length; rank++) {
            Covariance.add(move, recombination[rank], chosen.get(rank));
        }
        Covariance.add(mean, stepSize, move);
        updates++;

        follow(stepPath, stepPathRate, covariance.whiten(move));
        double pathLength = Math.sqrt(Covariance.dot(stepPath, stepPath));
        // While the step size is far too small the path is long, and would stretch the covariance for nothing.
        boolean stalls = pathLength / Math.sqrt(1 - StrictMath.pow(1 - stepPathRate, 2.0 * updates))
                >= (1.4 + 2.0 / (genes + 1)) * expectedNorm;
        follow(shapePath, shapePathRate, stalls ? new double[genes] : move);

        covariance.scale(
                1 - rankOneRate - rankMuRate + (stalls ? rankOneRate * shapePathRate * (2 - shapePathRate) : 0));
        covariance.stretch(rankOneRate, shapePath);
        for (int rank = 0; rank < recombination.length; rank++) {
            covariance.stretch(rankMuRate * recombination[rank], chosen.get(rank));
        }
        stepSize *= StrictMath.exp(Math.min(1, stepPathRate / stepDamping * (pathLength / expectedNorm - 1)));

        if (updates % Math.max(1, (int) (1 / (10 * genes * (rankOneRate + rankMuRate)))) == 0) {
            // Moving the overall scale into the step size changes no sample, and keeps a long run from underflow.
            double longest = covariance.decompose();
            stepSize *= longest;
            Arrays.setAll(shapePath, i -> shapePath[i] / longest);
        }
        stepSize = Math.min(Math.max(stepSize, LEAST_STEP), high - low);
    }

    /** An evolution path: a fading sum of the mean's moves. */
    private void follow(double[] path, double rate, double[] move) {
        Arrays.setAll(path, i -> (1 - rate) * path[i]);
        Covariance.add(path, Math.sqrt(rate * (2 - rate) * effectiveParents), move);
    }

    /** A member that refinement has moved is injected as Hansen describes (2011): its step is cut to a likely length. */
    private double[] stepTo(Weights member, int index) {
        double[] step = steps.get(index);
        double[] asSampled = sampled.get(index).genes();
        if (Arrays.equals(member.genes(), asSampled)) {
            return step;
        }
        double[] moved = new double[genes];
        for (int i = 0; i < genes; i++) {
            double shift = (member.genes()[i] - asSampled[i]) / stepSize;
            moved[i] = step[i] + (phase(mean[i] + stepSize * step[i]) >= 0 ? shift : -shift);
        }
        double[] white = covariance.whiten(moved);
        double cut =
                Math.min(1, (Math.sqrt(genes) + 2.0 * genes / (genes + 2)) / Math.sqrt(Covariance.dot(white, white)));
        return Arrays.stream(moved).map(each -> cut * each).toArray();
    }

    private Weights chromosome(double[] step) {
        double[] mirrored = new double[genes];
        Arrays.setAll(mirrored, i -> Math.min(high, low + Math.abs(phase(mean[i] + stepSize * step[i]))));
        return Weights.of(mirrored);
    }

    /** The height above the lower bound after mirroring, negative if the coordinate was mirrored an odd number of times. */
    private double phase(double coordinate) {
        return Math.IEEEremainder(coordinate - low, 2 * (high - low));
    }
}
