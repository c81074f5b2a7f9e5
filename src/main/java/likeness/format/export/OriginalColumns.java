package likeness.format.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Folding;

/** The columns of a dataset's files side by side, as they were read, to follow the columns that an export adds. */
final class OriginalColumns {
    /** Separates several values in one cell. */
    static final String BETWEEN_VALUES = " | ";

    private final Dataset dataset;
    private final List<String> names;
    private final int[][] placeOf;

    /** Columns of one name in several files share a place. The id is left out, being among {@code ours}. */
    OriginalColumns(Dataset dataset, List<String> ours) {
        this.dataset = dataset;
        this.placeOf = new int[dataset.files().size()][];
        List<String> originals = new ArrayList<>();
        Map<String, Integer> placeOfName = new HashMap<>();
        for (int f = 0; f < placeOf.length; f++) {
            ProfileFile file = dataset.files().get(f);
            Map<String, Integer> times = new HashMap<>();
            placeOf[f] = new int[file.uses().size()];
            for (int column = 0; column < placeOf[f].length; column++) {
                String name = file.table().columns().get(column);
                boolean isOurs = file.uses().get(column).role() == Role.ID && name.equalsIgnoreCase("id");
                placeOf[f][column] = isOurs
                        ? -1
                        : placeOfName.computeIfAbsent(times.merge(name, 1, Integer::sum) + ":" + name, unused -> {
                            originals.add(name);
                            return ours.size() + originals.size() - 1;
                        });
            }
        }
        this.names = after(ours, originals);
    }

    /** The export's own column names and then the files', each of which is changed if it would come twice. */
    static List<String> after(List<String> ours, List<String> theirs) {
        List<String> names = new ArrayList<>(ours);
        Set<String> taken = ours.stream().map(Folding::fold).collect(Collectors.toCollection(HashSet::new));
        for (String name : theirs) {
            String free = ours.contains(Folding.fold(name)) ? "original_" + name : name;
            String stem = free;
            for (int number = 2; !taken.add(Folding.fold(free)); number++) {
                free = stem + "_" + number;
            }
            names.add(free);
        }
        return names;
    }

    List<String> names() {
        return names;
    }

    /** The export's own cells, and then the profile's. */
    List<Object> row(int file, int row, Object... ours) {
        Object[] cells = Arrays.copyOf(ours, names.size());
        Arrays.fill(cells, ours.length, cells.length, "");
        CellCursor cursor = new CellCursor();
        for (cursor.moveTo(dataset.files().get(file).table(), row); cursor.next(); ) {
            int place = placeOf[file][cursor.column()];
            if (place >= 0) {
                cells[place] = "".equals(cells[place]) ? cursor.text() : cells[place] + BETWEEN_VALUES + cursor.text();
            }
        }
        return Arrays.asList(cells);
    }
}
