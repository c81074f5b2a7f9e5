package likeness.format.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import likeness.format.file.Limits;
import likeness.format.table.Source;
import likeness.schema.Alignment;
import likeness.schema.LostDates;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Notation;
import likeness.work.Work;

/**
 * Files of profiles, read and checked, with their fields lined up.
 *
 * @param readings one for each file of the dataset
 */
public record OpenedData(Dataset dataset, List<Reading> readings, List<String> warnings) {
    public static OpenedData read(List<DataFile> files, Work work) {
        return of(readEach(files, work), work);
    }

    /** The first half of {@link #read}, for a caller that lets the user mend files which {@link #of} refuses. */
    public static List<Reading> readEach(List<DataFile> files, Work work) {
        if (files.size() > Dataset.MAX_SOURCES) {
            throw Limits.exceeded("Too many files", "there are more than %s", Dataset.MAX_SOURCES);
        }
        return work.map("Reading", files.size(), file -> Reading.of(files.get(file), work));
    }

    public static OpenedData of(List<Reading> apart, Work work) {
        apart.forEach(reading -> Ids.check(reading.file(), work));
        List<Reading> readings = apart.stream()
                .map(reading -> withLostDates(reading, apart, work))
                .toList();
        List<String> warnings = readings.stream()
                .flatMap(reading -> reading.warnings().stream())
                .toList();
        List<Integer> namesFirst = IntStream.range(0, readings.size())
                .boxed()
                .sorted(Comparator.comparing(file -> readings.get(file).report().lacksHeader()))
                .toList();
        List<ProfileFile> files =
                Alignment.across(readings.stream().map(Reading::file).toList(), namesFirst, work);
        return new OpenedData(Dataset.of(files, work), List.copyOf(readings), warnings);
    }

    /** Reads a column of spreadsheet day numbers as dates where the other files show that it holds dates. */
    private static Reading withLostDates(Reading reading, List<Reading> all, Work work) {
        DataFile request = reading.request();
        for (int column :
                LostDates.in(reading.file(), all.stream().map(Reading::file).toList(), work)) {
            String name = reading.file().table().columns().get(column);
            request = request.notations().containsKey(name) ? request : request.withNotation(name, Notation.DAY_NUMBER);
        }
        return reading.corrected(request, work);
    }

    /** What to save in order to open the same data again. */
    public List<DataFile> requests() {
        return readings.stream().map(Reading::request).toList();
    }

    /** The data with one file read another way. Profiles may get other numbers, so the truth must be read again. */
    public OpenedData corrected(int file, DataFile request, Work work) {
        List<Reading> changed = new ArrayList<>(readings);
        changed.set(file, readings.get(file).corrected(request, work));
        return of(changed, work);
    }

    public boolean hasTruthColumn() {
        return dataset.files().stream().anyMatch(file -> file.columnOf(Role.TRUTH) >= 0);
    }

    /**
     * The data with its truth, for training: from the source or, given none, from the truth column. A column that gives
     * the answer away is ignored, so go on with the result's data rather than with this.
     */
    public OpenedTruth withTruth(Optional<? extends Source> truthSource, Work work) {
        Function<MatchList, OpenedTruth> judged = matches -> matches.asTheDataSuggests(work);
        OpenedTruth truth = readTruth(truthSource, judged, work);
        OpenedData data = this;
        List<String> found = new ArrayList<>();
        for (Leakage column : Leakage.in(truth.labelled(), work)) {
            OpenedData without = column.isAnswer() ? data.ignoring(column.field(), work) : data;
            found.add(without.requests().equals(data.requests()) ? column.caution() : column.removal());
            data = without;
        }
        return (data.requests().equals(requests()) ? truth : data.readTruth(truthSource, judged, work)).with(found);
    }

    /** The data unchanged, with its truth: a test set's truth must not affect how the profiles are read. */
    public OpenedTruth withTestTruth(Optional<? extends Source> truthSource, Work work) {
        // What a model is measured against must not depend on what Likeness itself would match.
        OpenedTruth truth = readTruth(truthSource, MatchList::asComplete, work);
        return truth.with(Leakage.in(truth.labelled(), work).stream()
                .filter(Leakage::isAnswer)
                .map(Leakage::caution)
                .toList());
    }

    /** The data with the field's columns ignored, except those whose role the user chose. */
    private OpenedData ignoring(String field, Work work) {
        List<Reading> changed = new ArrayList<>();
        for (int file = 0; file < readings.size(); file++) {
            DataFile request = readings.get(file).request();
            ProfileFile read = dataset.files().get(file);
            for (int column : read.fieldColumns()) {
                String name = read.table().columns().get(column);
                if (dataset.fieldOf(file, column) == dataset.fieldIndex(field)
                        && !request.roles().containsKey(name)) {
                    request = request.withRole(name, Role.IGNORED);
                }
            }
            changed.add(readings.get(file).corrected(request, work));
        }
        return of(changed, work);
    }

    private OpenedTruth readTruth(
            Optional<? extends Source> truthSource, Function<MatchList, OpenedTruth> ofBareMatches, Work work) {
        return truthSource.isPresent()
                ? TruthFile.read(truthSource.get(), this, ofBareMatches, work)
                : EntityTruth.ofColumn(this);
    }
}
