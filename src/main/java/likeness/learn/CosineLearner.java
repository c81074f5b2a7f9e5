package likeness.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import likeness.ga.Breeding;
import likeness.ga.Evolution;
import likeness.ga.Goal;
import likeness.ga.GradientStep;
import likeness.ga.NoSelection;
import likeness.ga.Plan;
import likeness.ga.Problem;
import likeness.ga.Refinement;
import likeness.ga.Weights;
import likeness.score.cosine.CosineLoss;
import likeness.score.cosine.CosineModel;
import likeness.score.cosine.ValueIndex;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** Fits the cosine model: one gene from 0 to 1 for each field, and the mean log-loss over all training pairs. */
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
        Problem<Weights> problem = new LeastLoss(random -> Weights.uniform(fields.size(), 0, 1, random), work);
        Refinement<Weights> refinement =
                settings.isOn(Setting.REFINE) ? new GradientStep(problem, 0, 1) : Refinement.none();
        return new CosineSearch(
                new Evolution<>(problem, settings.weightVariation(0, 1), refinement, settings.plan(fields.size())));
    }

    /** One generation of chromosomes whose weights are all 1. */
    Search equalWeights(Work work) {
        double[] ones = new double[fields.size()];
        Arrays.fill(ones, 1);
        return new CosineSearch(new Evolution<>(
                new LeastLoss(unused -> Weights.of(ones), work),
                Settings.of(ModelKind.COSINE).weightVariation(0, 1),
                Refinement.none(),
                new Plan(new NoSelection(), Plan.SMALLEST_POPULATION, 1, Long.MAX_VALUE, 0, 0)));
    }

    private final class LeastLoss implements Problem<Weights> {
        private final Function<RandomGenerator, Weights> start;
        private final Work work;

        LeastLoss(Function<RandomGenerator, Weights> start, Work work) {
            this.start = start;
            this.work = work;
        }

        @Override
        public Goal goal() {
            return Goal.LEAST_LOSS;
        }

        @Override
        public Weights random(RandomGenerator random) {
            return start.apply(random);
        }

        @Override
        public double[] measure(List<Weights> population) {
            return loss.of(Weights.genesOf(population), work);
        }
    }

    private final class CosineSearch implements Search {
        private final Evolution<Weights> evolution;

        CosineSearch(Evolution<Weights> evolution) {
            this.evolution = evolution;
        }

        @Override
        public Breeding breeding() {
            return evolution;
        }

        @Override
        public double lossFloor() {
            return loss.floor();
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
