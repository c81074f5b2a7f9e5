package likeness.ui.data;

import java.util.List;
import java.util.stream.IntStream;
import likeness.engine.Slot;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.store.ProfileFile;
import likeness.store.Table;

/**
 * One file of a set, as the page shows it.
 *
 * @param file with its fields lined up and, in a split set, with the rows of one half
 * @param partners the fields of the set's other files
 */
record ShownFile(Slot slot, int index, Reading reading, ProfileFile file, List<Partner> partners) {
    static List<ShownFile> of(Slot slot, List<Reading> readings, List<ProfileFile> files) {
        return IntStream.range(0, readings.size())
                .mapToObj(index ->
                        new ShownFile(slot, index, readings.get(index), files.get(index), Partner.of(index, files)))
                .toList();
    }

    Table table() {
        return file.table();
    }

    DataFile request() {
        return reading.request();
    }

    /** The columns that the file itself has: a half of a split may have gained one for its row numbers. */
    int columns() {
        return reading.file().uses().size();
    }
}
