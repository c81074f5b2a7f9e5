package likeness.ui.state;

import java.util.Objects;
import java.util.stream.Stream;
import likeness.project.DataPlan;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * The training and test sets, ready to be shown. Making them is slow.
 *
 * @param heldBack the share of the training files that is the test set, or 0
 */
record LoadedSets(OpenData training, @Nullable OpenData test, double heldBack) {
    private static final long SPLIT_SEED = 1;

    static LoadedSets whole(FileSet training) {
        return new LoadedSets(OpenData.whole(training), null, 0);
    }

    static LoadedSets split(FileSet files, double heldBack, Work work) {
        LabelledData.Split split = files.truth()
                .orElseThrow(() -> new InputException("Only a set with truth can be split by entity."))
                .labelled()
                .splitByEntity(heldBack, SPLIT_SEED, work);
        try {
            return new LoadedSets(
                    OpenData.part(files, split.kept(), 1 - heldBack),
                    OpenData.part(files, split.heldBack(), heldBack),
                    heldBack);
        } catch (InputException e) {
            throw new InputException(
                    files.name() + " cannot be split like this: one part would lack matching or different pairs.", e);
        }
    }

    boolean isSplit() {
        return heldBack > 0;
    }

    FileSet files(DataLoader.Slot slot) {
        return (slot == DataLoader.Slot.TEST ? Objects.requireNonNull(test) : training).source();
    }

    /** With other files in the slot. A split is made again if the training files change and still have truth. */
    LoadedSets with(DataLoader.Slot slot, FileSet files, Work work) {
        if (slot == DataLoader.Slot.TEST) {
            return new LoadedSets(withoutTest().training(), OpenData.whole(files), 0);
        }
        if (isSplit()) {
            return files.truth().isPresent() ? split(files, heldBack, work) : whole(files);
        }
        return new LoadedSets(OpenData.whole(files), test, 0);
    }

    LoadedSets withoutTest() {
        return isSplit() ? whole(training.source()) : new LoadedSets(training, null, 0);
    }

    DataPlan plan() {
        return new DataPlan(
                training.source().request(),
                test == null || isSplit() ? null : test.source().request(),
                heldBack);
    }

    Stream<OpenData> both() {
        return Stream.concat(Stream.of(training), Stream.ofNullable(test));
    }
}
