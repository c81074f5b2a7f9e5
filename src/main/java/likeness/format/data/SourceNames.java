package likeness.format.data;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * Finds the source that each name in a table of pairs stands for. Splink writes the aliases that its user gave the
 * tables, so a name that is no file's goes to the one source that has all its ids and no other name.
 */
final class SourceNames {
    private final Ids ids;

    /** For each name, the sources that it may stand for. */
    private final Map<String, BitSet> possible = new LinkedHashMap<>();

    /** Refuses names that stay in doubt. Without ids that repeat, no name is needed, and none is refused. */
    SourceNames(Table table, PairColumns columns, Ids ids) {
        this.ids = ids;
        if (columns.leftSource() < 0 || !ids.repeat()) {
            return;
        }
        for (int row = 0; row < table.size(); row++) {
            narrow(table.cell(row, columns.leftSource()), table.cell(row, columns.left()));
            narrow(table.cell(row, columns.rightSource()), table.cell(row, columns.right()));
        }
        for (int round = 0; round < ids.dataset().sources().size(); round++) {
            BitSet taken = new BitSet();
            possible.values().stream()
                    .filter(sources -> sources.cardinality() == 1)
                    .forEach(taken::or);
            possible.values().stream()
                    .filter(sources -> sources.cardinality() > 1)
                    .forEach(sources -> sources.andNot(taken));
        }
        List<String> unknown = possible.entrySet().stream()
                .filter(name -> name.getValue().cardinality() != 1)
                .map(Map.Entry::getKey)
                .toList();
        if (!unknown.isEmpty()) {
            throw new InputException(table.name() + " names " + (unknown.size() == 1 ? "the source " : "the sources ")
                    + Wording.quoteAll(unknown) + ", but the sources are "
                    + Wording.quoteAll(ids.dataset().sources()) + ", and the ids do not show which is meant. "
                    + "Use these names.");
        }
    }

    /** The source of this name, or -1 if it is blank or makes no difference. */
    int of(String name) {
        BitSet sources = possible.get(name.strip());
        return sources == null ? ids.source(name.strip()) : sources.nextSetBit(0);
    }

    private void narrow(String name, String id) {
        int known = ids.source(name.strip());
        BitSet holders = new BitSet();
        if (known >= 0) {
            holders.set(known);
        } else {
            ids.withId(id.strip()).forEach(profile -> holders.set(ids.dataset().sourceOf(profile)));
        }
        // An id that no source has is reported later, with its line.
        if (!name.isBlank() && !holders.isEmpty()) {
            possible.computeIfAbsent(name.strip(), unused -> holders).and(holders);
        }
    }
}
