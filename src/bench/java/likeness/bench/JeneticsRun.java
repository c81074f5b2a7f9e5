package likeness.bench;

import io.jenetics.AltererResult;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.Phenotype;
import io.jenetics.TournamentSelector;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import io.jenetics.util.Seq;
import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import likeness.ga.Plan;
import likeness.ga.WeightVariation;
import likeness.ga.Weights;
import likeness.learn.Optimisers;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.work.Plugins;

/** The paper's genetic algorithm with tournament selection, on Jenetics' engine. */
record JeneticsRun(Settings settings, int genes, Executor threads) {
    /** Jenetics' upper bound is exclusive, and a weight may be 1. */
    private static final double ABOVE_ONE = Math.nextUp(1.0);

    Outcome on(PairArrays pairs) {
        Plan plan = settings.plan(genes);
        LongAdder evaluations = new LongAdder();
        Function<Genotype<DoubleGene>, Double> fitness = genotype -> {
            evaluations.increment();
            return pairs.loss(weights(genotype));
        };
        TournamentSelector<DoubleGene, Double> tournament =
                new TournamentSelector<>((int) settings.whole(Setting.TOURNAMENT_SIZE));
        double best = Engine.builder(fitness, DoubleChromosome.of(0, ABOVE_ONE, genes))
                .minimizing()
                .populationSize(plan.population())
                .offspringFraction(1)
                .offspringSelector((population, children, goal) -> tournament.select(population, 2 * children, goal))
                .alterers(this::breed)
                .executor(threads)
                .build()
                .stream()
                // Its first generation measures both the random start and their children.
                .limit(plan.generations() - 1)
                .collect(EvolutionResult.toBestPhenotype())
                .fitness();
        return new Outcome(best, evaluations.sum());
    }

    private AltererResult<DoubleGene, Double> breed(Seq<Phenotype<DoubleGene, Double>> parents, long generation) {
        RandomGenerator random = RandomRegistry.random();
        WeightVariation variation = new Optimisers(settings, Plugins.NONE).weightVariation(0, 1);
        ISeq<Phenotype<DoubleGene, Double>> children = IntStream.range(0, parents.size() / 2)
                .mapToObj(i -> variation.mate(
                        Weights.of(weights(parents.get(2 * i).genotype())),
                        Weights.of(weights(parents.get(2 * i + 1).genotype())),
                        random))
                .map(child ->
                        Phenotype.<DoubleGene, Double>of(genotype(child.get(0).genes()), generation))
                .collect(ISeq.toISeq());
        return new AltererResult<>(children, children.size());
    }

    private static double[] weights(Genotype<DoubleGene> genotype) {
        return genotype.chromosome().as(DoubleChromosome.class).toArray();
    }

    private static Genotype<DoubleGene> genotype(double[] weights) {
        DoubleGene[] genes = new DoubleGene[weights.length];
        Arrays.setAll(genes, i -> DoubleGene.of(weights[i], 0, ABOVE_ONE));
        return Genotype.of(DoubleChromosome.of(genes));
    }
}
