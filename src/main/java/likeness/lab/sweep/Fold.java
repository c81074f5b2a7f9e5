package likeness.lab.sweep;

import java.util.List;
import java.util.Optional;
import likeness.learn.Trainer;
import likeness.truth.LabelledData;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * One split of a training set by entity.
 *
 * @param trainer on the entities that are kept
 * @param withFewLabels trainers on the same profiles, for as many of the validation's numbers of labels as there are pairs
 */
public record Fold(Trainer trainer, List<Trainer> withFewLabels, LabelledData heldBack) {
    /** The seed's fold, unless one of its parts would lack matching or different pairs. */
    public static Optional<Fold> of(LabelledData data, Validation validation, long seed, Work work) {
        LabelledData.Split split = validation.split(data, seed, work);
        if (!hasBothClasses(split.kept().truth())
                || !hasBothClasses(split.heldBack().truth())) {
            return Optional.empty();
        }
        List<Trainer> withFewLabels = LabelSample.draw(split.kept(), validation.labels(), seed, work).stream()
                .map(Trainer::new)
                .toList();
        return Optional.of(new Fold(new Trainer(split.kept()), withFewLabels, split.heldBack()));
    }

    private static boolean hasBothClasses(Truth truth) {
        return truth.matches() > 0 && truth.matches() < truth.known();
    }
}
