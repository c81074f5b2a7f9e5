package likeness.learn;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import likeness.evaluate.PairEvaluation;
import likeness.index.LinkType;
import likeness.score.Scorer;
import likeness.truth.LabelledData;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The log-loss of a run's leading model on profiles that it has not seen. They are scored only when the model changes. */
final class HeldBackLoss implements DoubleSupplier {
    private final Supplier<Scorer> leader;
    private final LabelledData heldBack;
    private final LinkType linkType;
    private final Work work;
    private @Nullable Scorer measured;
    private double loss;

    HeldBackLoss(Supplier<Scorer> leader, LabelledData heldBack, LinkType linkType, Work work) {
        this.leader = leader;
        this.heldBack = heldBack;
        this.linkType = linkType;
        this.work = work.quietly();
    }

    @Override
    public double getAsDouble() {
        Scorer model = leader.get();
        if (!model.equals(measured)) {
            loss = PairEvaluation.of(model.score(heldBack.dataset(), linkType, work), heldBack.truth(), work)
                    .logLoss();
            measured = model;
        }
        return loss;
    }
}
