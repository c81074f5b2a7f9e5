package likeness.format.data;

import java.util.List;
import java.util.Optional;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** The synthetic sets of profiles that are built into Likeness. */
public enum Sample {
    PAPER_TRAIN("paper/train-truth.csv", "paper/train.json"),
    PAPER_TEST("paper/test-truth.csv", "paper/test.json"),
    CUSTOMERS("customers/truth.csv", "customers/crm.csv", "customers/shop.csv");

    private final String truth;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
    private final List<String> files;

    Sample(String truth, String... files) {
        this.truth = truth;
        this.files = List.of(files);
    }

    public List<DataFile> files() {
        return files.stream()
                .map(Origin::builtIn)
                .map(FileSource::new)
                .map(DataFile::of)
                .toList();
    }

    public Origin truth() {
        return Origin.builtIn(truth);
    }

    public LabelledData load(Work work) {
        return OpenedData.read(files(), work)
                .withTruth(Optional.of(new FileSource(truth())), work)
                .labelled();
    }
}
