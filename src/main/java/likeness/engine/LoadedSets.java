package likeness.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.project.DataPlan;
import likeness.project.SetFiles;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * A project's data: the training set and any test set. Each change is slow, and gives a new pair of sets.
 *
 * @param heldBack the share of the training files that is the test set, or 0
 */
public record LoadedSets(ProfileSet training, @Nullable ProfileSet test, double heldBack) {
    private static final long SPLIT_SEED = 1;

    /** Follows a plan whose training files are open already. Truth that cannot be used is only a warning. */
    public static LoadedSets open(DataPlan plan, ProfileSet trainingFiles, Consumer<String> warnings, Work work) {
        FileSet training = withTruthIfUsable(trainingFiles, plan.training(), Slot.TRAINING, warnings, work)
                .withDigests(work);
        if (plan.heldBack() > 0 && training.truth().isPresent()) {
            return split(training, plan.heldBack(), work);
        }
        SetFiles test = plan.test();
        return test == null
                ? whole(training)
                : whole(training)
                        .refill(
                                Slot.TEST,
                                test,
                                Engine.quiet(work).open(test.files(), Corrections.NONE),
                                warnings,
                                work);
    }

    /** With newly opened files in a slot, and the truth that the request names. */
    public LoadedSets refill(Slot slot, SetFiles request, ProfileSet opened, Consumer<String> warnings, Work work) {
        return with(slot, withTruthIfUsable(opened, request, slot, warnings, work), work);
    }

    /** With one file of a set read another way. */
    public LoadedSets corrected(Slot asked, int file, UnaryOperator<DataFile> correction, Work work) {
        Slot slot = ownerOf(asked);
        return with(slot, files(slot).corrected(file, correction, slot, work), work);
    }

    /** With a set's truth from the file or, given none, from its truth column if it has one. */
    public LoadedSets withTruth(Slot asked, Optional<Origin> truthFile, Work work) {
        Slot slot = ownerOf(asked);
        return with(slot, files(slot).withTruth(truthFile.map(FileSource::new), slot, work), work);
    }

    /** With this share of the training files' entities as the test set. */
    public LoadedSets split(double share, Work work) {
        return split(training.source(), share, work);
    }

    /** With the test set closed, or the split undone. */
    public LoadedSets withoutTest() {
        return isSplit() ? whole(training.source()) : new LoadedSets(training, null, 0);
    }

    public boolean isSplit() {
        return heldBack > 0;
    }

    /** What would open the same data again. */
    public DataPlan plan() {
        return new DataPlan(training.request(), test == null || isSplit() ? null : test.request(), heldBack);
    }

    /** A set's files and further ones. A truth file among the new ones replaces the old. */
    public SetFiles requestWith(Slot slot, SetFiles more) {
        SetFiles old = files(slot).request();
        Stream<DataFile> added =
                more.files().stream().filter(file -> !old.origins().contains(file.origin()));
        return new SetFiles(
                Stream.concat(old.files().stream(), added).toList(), more.truth() != null ? more.truth() : old.truth());
    }

    /** A digest of every open file, as it was when it was read. */
    public Map<Origin, String> digests() {
        Map<Origin, String> digests = new HashMap<>();
        both().forEach(set -> digests.putAll(set.source().digests()));
        return digests;
    }

    public List<String> warnings() {
        return both().flatMap(set -> set.warnings().stream()).toList();
    }

    private static FileSet withTruthIfUsable(
            ProfileSet opened, SetFiles request, Slot slot, Consumer<String> warnings, Work work) {
        try {
            return opened.source()
                    .withTruth(Optional.ofNullable(request.truth()).map(FileSource::new), slot, work);
        } catch (InputException e) {
            warnings.accept(e.getMessage() + " The profiles are open without truth.");
            return opened.source();
        }
    }

    private static LoadedSets whole(FileSet training) {
        return new LoadedSets(ProfileSet.whole(training), null, 0);
    }

    private static LoadedSets split(FileSet files, double heldBack, Work work) {
        LabelledData.Split split = files.truth()
                .orElseThrow(() -> new InputException("Only a set with truth can be split by entity."))
                .labelled()
                .splitByEntity(heldBack, SPLIT_SEED, work);
        try {
            return new LoadedSets(
                    ProfileSet.part(files, split.kept(), 1 - heldBack),
                    ProfileSet.part(files, split.heldBack(), heldBack),
                    heldBack);
        } catch (InputException e) {
            throw new InputException(
                    files.name() + " cannot be split like this: one part would lack matching or different pairs.", e);
        }
    }

    /** Both halves of a split come from the training files. */
    private Slot ownerOf(Slot slot) {
        return isSplit() ? Slot.TRAINING : slot;
    }

    private FileSet files(Slot slot) {
        return (slot == Slot.TEST ? Objects.requireNonNull(test) : training).source();
    }

    /** A split is made again if the training files change and still have truth. */
    private LoadedSets with(Slot slot, FileSet changed, Work work) {
        FileSet files = changed.withDigests(work);
        if (slot == Slot.TEST) {
            return new LoadedSets(withoutTest().training(), ProfileSet.whole(files), 0);
        }
        if (isSplit()) {
            return files.truth().isPresent() ? split(files, heldBack, work) : whole(files);
        }
        return new LoadedSets(ProfileSet.whole(files), test, 0);
    }

    private Stream<ProfileSet> both() {
        return Stream.concat(Stream.of(training), Stream.ofNullable(test));
    }
}
