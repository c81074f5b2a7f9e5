package likeness.format.data;

import java.util.List;
import java.util.regex.Pattern;
import likeness.store.Table;
import likeness.text.Folding;

/** Finds columns by name, however they are cased, spaced or punctuated. */
final class Columns {
    private static final Pattern NOT_IN_KEY = Pattern.compile("[^\\p{L}\\p{N}]+");

    static final List<String> ID = List.of("id", "uniqueid", "recid", "recordid", "profileid", "rowid", "idoid");
    static final List<String> ENTITY = List.of(
            "entity",
            "entityid",
            "cluster",
            "clusterid",
            "trueid",
            "truth",
            "groundtruth",
            "trueentity",
            "truecluster",
            "goldid");
    static final List<String> SOURCE = List.of("sourcedataset", "source", "dataset", "file");

    private Columns() {}

    static String key(String name) {
        return NOT_IN_KEY.matcher(Folding.fold(name)).replaceAll("");
    }

    /** The column whose name matches the earliest key in the list, or -1. */
    static int find(Table table, List<String> keys) {
        List<String> present = table.columns().stream().map(Columns::key).toList();
        return keys.stream()
                .mapToInt(present::indexOf)
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
    }
}
