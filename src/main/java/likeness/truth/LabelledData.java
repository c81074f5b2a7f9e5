package likeness.truth;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import likeness.pairs.Groups;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.work.Work;

/** Profiles together with their truth. */
public record LabelledData(Dataset dataset, Truth truth) {
    /** Two parts that share no entity. */
    public record Split(LabelledData kept, LabelledData heldBack) {}

    /** Holds back about the given share of the entities, drawn by the seed and stratified by size. */
    public Split splitByEntity(double heldBackShare, long seed, Work work) {
        return split(i -> Math.floor((i + 1) * heldBackShare) > Math.floor(i * heldBackShare), seed, work);
    }

    /** For k-fold cross-validation: holds back one of several equal parts into which the seed divides the entities. */
    public Split fold(int fold, int folds, long seed, Work work) {
        return split(i -> i % folds == fold, seed, work);
    }

    /** Sorts the entities by size, with ties shuffled by the seed, and holds back those whose rank passes the test. */
    private Split split(IntPredicate isHeldBack, long seed, Work work) {
        int[] entityOf = truth.linked(dataset.size()).numbered();
        Groups entities = Groups.of(entityOf);
        int[] drawn = IntArrays.shuffle(IntStream.range(0, entities.count()).toArray(), new Random(seed));
        IntArrays.stableSort(drawn, (a, b) -> entities.size(b) - entities.size(a));
        BitSet heldBack = new BitSet();
        for (int i = 0; i < drawn.length; i++) {
            heldBack.set(drawn[i], isHeldBack.test(i));
        }
        return new Split(
                select(profile -> !heldBack.get(entityOf[profile]), work),
                select(profile -> heldBack.get(entityOf[profile]), work));
    }

    /** The chosen profiles alone, with their truth. */
    public LabelledData select(IntPredicate chosen, Work work) {
        List<ProfileFile> files = new ArrayList<>();
        List<int[]> rows = new ArrayList<>();
        for (ProfileFile whole : dataset.files()) {
            int file = files.size();
            rows.add(IntStream.range(0, whole.table().size())
                    .filter(row -> chosen.test(dataset.profileAt(file, row)))
                    .toArray());
            files.add(whole.select(rows.get(file)));
        }
        Dataset part = Dataset.of(files, work);
        int[] original = new int[part.size()];
        Arrays.setAll(original, p -> dataset.profileAt(part.fileOf(p), rows.get(part.fileOf(p))[part.rowOf(p)]));
        return new LabelledData(part, truth.select(original));
    }
}
