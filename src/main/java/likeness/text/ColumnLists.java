package likeness.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists of columns as flags give them: {@code A,B} names two, unless one column has that whole name. */
public final class ColumnLists {
    private ColumnLists() {}

    /** The names that the lists hold. At each place the longest run of pieces that names a column is one name. */
    public static List<String> split(List<String> lists, List<String> columns) {
        Set<String> known = columns.stream().map(Folding::nameKey).collect(Collectors.toSet());
        List<String> names = new ArrayList<>();
        for (String list : lists) {
            List<String> pieces = List.of(list.split(",", -1));
            int end;
            for (int start = 0; start < pieces.size(); start = end) {
                end = pieces.size();
                while (end > start + 1
                        && !known.contains(Folding.nameKey(String.join(",", pieces.subList(start, end))))) {
                    end--;
                }
                names.add(String.join(",", pieces.subList(start, end)));
            }
        }
        return names.stream().filter(name -> !name.isEmpty()).toList();
    }
}
