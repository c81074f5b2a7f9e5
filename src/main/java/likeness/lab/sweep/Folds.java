package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import likeness.learn.Trainer;
import likeness.truth.LabelledData;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * Three-fold cross-validation by entity. Seeds take turns in which fold they hold back, so that every entity is scored,
 * while all runs with one seed see the same fold.
 */
final class Folds {
    static final int COUNT = 3;

    /** A trainer on two thirds, and the third that it has not seen. */
    record Fold(Trainer trainer, LabelledData heldBack) {}

    private final List<Fold> folds;

    private Folds(List<Fold> folds) {
        this.folds = folds;
    }

    /** The folds, unless one of them would lack matching or different pairs. */
    static Optional<Folds> of(LabelledData data, Work work) {
        List<Fold> folds = new ArrayList<>();
        for (int fold = 0; fold < COUNT; fold++) {
            LabelledData.Split split = data.fold(fold, COUNT, work);
            if (!hasBothClasses(split.kept().truth())
                    || !hasBothClasses(split.heldBack().truth())) {
                return Optional.empty();
            }
            folds.add(new Fold(new Trainer(split.kept()), split.heldBack()));
        }
        return Optional.of(new Folds(folds));
    }

    Fold forSeed(long seed) {
        return folds.get((int) (seed % COUNT));
    }

    private static boolean hasBothClasses(Truth truth) {
        return truth.matches() > 0 && truth.matches() < truth.known();
    }
}
