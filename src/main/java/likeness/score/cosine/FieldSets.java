package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the sets of fields under which a value stands in one profile. A set of one field has that field's number.
 * A set weighs as much as its heaviest field.
 */
final class FieldSets {
    private final List<IntList> members = new ArrayList<>();
    private final Map<IntList, Integer> numbers = new HashMap<>();

    FieldSets(int fields) {
        for (int field = 0; field < fields; field++) {
            members.add(IntList.of(field));
        }
    }

    int count() {
        return members.size();
    }

    int first(int set) {
        return members.get(set).getInt(0);
    }

    /** The set with one more field. */
    int with(int set, int field) {
        if (members.get(set).contains(field)) {
            return set;
        }
        IntList larger = new IntArrayList(members.get(set));
        larger.add(field);
        larger.sort(null);
        return numbers.computeIfAbsent(larger, unused -> {
            members.add(larger);
            return members.size() - 1;
        });
    }

    /** The set's heaviest field, and the first of those among equals. */
    int heaviest(int set, double[] genes) {
        IntList fields = members.get(set);
        int heaviest = fields.getInt(0);
        for (int i = 1; i < fields.size(); i++) {
            if (genes[fields.getInt(i)] > genes[heaviest]) {
                heaviest = fields.getInt(i);
            }
        }
        return heaviest;
    }

    double weight(int set, double[] genes) {
        return genes[heaviest(set, genes)];
    }
}
