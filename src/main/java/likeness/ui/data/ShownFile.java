package likeness.ui.data;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.schema.Schema;
import likeness.store.ProfileFile;
import likeness.store.Table;

/**
 * One file of a set, as the page shows it.
 *
 * @param file with its fields lined up and, in a split set, with the rows of one half
 * @param partners the fields of the set's other files
 * @param set empty if the files were refused
 */
record ShownFile(
        Slot slot, int index, Reading reading, ProfileFile file, List<Partner> partners, Optional<ProfileSet> set) {
    static List<ShownFile> of(Slot slot, ProfileSet set) {
        return of(slot, set.files().readings(), set.dataset().files(), Optional.of(set));
    }

    static List<ShownFile> refused(Slot slot, List<Reading> readings) {
        return of(slot, readings, readings.stream().map(Reading::file).toList(), Optional.empty());
    }

    private static List<ShownFile> of(
            Slot slot, List<Reading> readings, List<ProfileFile> files, Optional<ProfileSet> set) {
        return IntStream.range(0, readings.size())
                .mapToObj(index -> new ShownFile(
                        slot, index, readings.get(index), files.get(index), Partner.of(index, files), set))
                .toList();
    }

    Table table() {
        return file.table();
    }

    Optional<Schema> schema() {
        return set.map(ProfileSet::schema);
    }

    /** The index of the column's field in the set, or -1. */
    int fieldOf(int column) {
        return set.map(open -> open.dataset().fieldOf(index, column)).orElse(-1);
    }

    DataFile request() {
        return reading.request();
    }

    /** The columns that the file itself has: a half of a split may have gained one for its row numbers. */
    int columns() {
        return reading.file().uses().size();
    }
}
