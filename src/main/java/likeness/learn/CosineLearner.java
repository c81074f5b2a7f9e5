package likeness.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import likeness.ga.Breeding;
import likeness.ga.Evolution;
import likeness.ga.GradientStep;
import likeness.ga.Plan;
import likeness.ga.Refinement;
import likeness.ga.WeightProblem;
import likeness.ga.Weights;
import likeness.score.cosine.CosineLoss;
import likeness.score.cosine.CosineModel;
import likeness.score.cosine.Fitness;
import likeness.score.cosine.ValueIndex;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** Fits the cosine model: one gene from 0 to 1 for each field, and a loss over all training pairs. */
final class CosineLearner implements Learner {
    private final List<String> fields;
    private final ValueIndex index;
    private final CosineLoss loss;

    CosineLearner(LabelledData data, Work work) {
        fields = data.dataset().fields();
        index = ValueIndex.of(data, work);
        loss = new CosineLoss(index, data.truth(), work);
    }

    @Override
    public Search start(Settings settings, Work work) {
        LeastLoss problem = new LeastLoss(random -> Weights.uniform(fields.size(), 0, 1, random), settings, work);
        return new CosineSearch(
                new Optimisers(settings, work.plugins())
                        .ofWeights(problem, new GradientStep(problem, 0, 1), fields.size(), 0, 1),
                problem.fitness);
    }

    /** One generation of chromosomes whose weights are all 1. */
    Search equalWeights(Settings settings, Work work) {
        double[] ones = new double[fields.size()];
        Arrays.fill(ones, 1);
        LeastLoss problem = new LeastLoss(unused -> Weights.of(ones), settings, work);
        return new CosineSearch(
                new Evolution<>(
                        problem,
                        (generation, random) -> generation.members(),
                        Refinement.none(),
                        new Plan(Plan.SMALLEST_POPULATION, 1, Long.MAX_VALUE, 0)),
                problem.fitness);
    }

    private final class LeastLoss implements WeightProblem {
        private final Function<RandomGenerator, Weights> start;
        private final Fitness fitness;
        private final Work work;

        LeastLoss(Function<RandomGenerator, Weights> start, Settings settings, Work work) {
            this.start = start;
            this.fitness = settings.choice(Setting.FITNESS, Fitness.class);
            this.work = work;
        }

        @Override
        public Weights random(RandomGenerator random) {
            return start.apply(random);
        }

        @Override
        public double[] measure(List<Weights> population) {
            return loss.of(fitness, Weights.genesOf(population), work);
        }
    }

    private final class CosineSearch implements Search {
        private final Evolution<Weights> evolution;
        private final Fitness fitness;

        CosineSearch(Evolution<Weights> evolution, Fitness fitness) {
            this.fitness = fitness;
            this.evolution = evolution;
        }

        @Override
        public Breeding breeding() {
            return evolution;
        }

        @Override
        public double lossFloor() {
            return loss.floor(fitness);
        }

        @Override
        public DoubleSupplier lossOn(LabelledData heldBack, Work work) {
            CosineLoss other = new CosineLoss(ValueIndex.of(heldBack, work), heldBack.truth(), work);
            return () -> other.of(
                            Fitness.LOG_LOSS,
                            List.of(CosineModel.of(fields, evolution.leader().genes())
                                    .genesFor(heldBack.dataset())),
                            work)[0];
        }

        @Override
        public Map<String, Double> importance() {
            return best().weights();
        }

        @Override
        public Found finish(Work work) {
            CosineModel model = best();
            return new Found(model, linkType -> model.score(index, linkType, work), OptionalDouble.empty());
        }

        private CosineModel best() {
            return CosineModel.of(fields, evolution.best().genes());
        }
    }
}
