package likeness.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * Where each profile came from: its file, or the value of the file's source column.
 *
 * @param ofProfile an index into the names, for each profile
 */
record Sources(List<String> names, byte[] ofProfile) {
    static Sources of(List<ProfileFile> files, int[] fileStart, int[] rows) {
        Map<String, Integer> indexOf = new LinkedHashMap<>();
        int[] ofFile = new int[files.size()];
        int[] columns =
                files.stream().mapToInt(file -> file.columnOf(Role.SOURCE)).toArray();
        for (int file = 0; file < files.size(); file++) {
            if (columns[file] < 0) {
                String name = files.get(file).table().name();
                ofFile[file] = index(indexOf, indexOf.containsKey(name) ? name + " (" + (file + 1) + ")" : name);
            }
        }
        byte[] ofProfile = new byte[rows.length];
        for (int profile = 0; profile < rows.length; profile++) {
            int file = ContentOrder.fileOf(fileStart, rows[profile]);
            Table table = files.get(file).table();
            int source = ofFile[file];
            if (columns[file] >= 0) {
                String name = table.cell(rows[profile] - fileStart[file], columns[file])
                        .strip();
                source = index(indexOf, name.isEmpty() ? table.name() : name);
            }
            ofProfile[profile] = (byte) source;
        }
        return new Sources(List.copyOf(indexOf.keySet()), ofProfile);
    }

    private static int index(Map<String, Integer> indexOf, String name) {
        int index = indexOf.computeIfAbsent(name, unused -> indexOf.size());
        if (index >= Dataset.MAX_SOURCES) {
            throw new InputException("There are more than " + Dataset.MAX_SOURCES + " sources, which is the limit: "
                    + Wording.quote(name)
                    + " is one too many. Open fewer files, or ignore the source column and any ids that then repeat.");
        }
        return index;
    }
}
