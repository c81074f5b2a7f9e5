package likeness.model.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the sets of labels under which a value stands in one profile. A set of one label has that label's number.
 * A set weighs as much as its heaviest label.
 */
final class LabelSets {
    private final List<IntList> members = new ArrayList<>();
    private final Map<IntList, Integer> numbers = new HashMap<>();

    LabelSets(int labels) {
        for (int label = 0; label < labels; label++) {
            members.add(IntList.of(label));
        }
    }

    int count() {
        return members.size();
    }

    int first(int set) {
        return members.get(set).getInt(0);
    }

    /** The set with one more label. */
    int with(int set, int label) {
        if (members.get(set).contains(label)) {
            return set;
        }
        IntList larger = new IntArrayList(members.get(set));
        larger.add(label);
        larger.sort(null);
        return numbers.computeIfAbsent(larger, unused -> {
            members.add(larger);
            return members.size() - 1;
        });
    }

    /** The set's heaviest label, and the first of those among equals. */
    int heaviest(int set, double[] genes) {
        IntList labels = members.get(set);
        int heaviest = labels.getInt(0);
        for (int i = 1; i < labels.size(); i++) {
            if (genes[labels.getInt(i)] > genes[heaviest]) {
                heaviest = labels.getInt(i);
            }
        }
        return heaviest;
    }

    double weight(int set, double[] genes) {
        return genes[heaviest(set, genes)];
    }
}
