package likeness.format.data;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.file.Limits;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Table;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Truth that spells out the labelled rows rather than naming their ids, as dedupe and Zingg save it.
 *
 * @param records the values alone, a row for each
 * @param form in words
 */
record LabelledRecords(Table records, List<Group> groups, String form) {
    /** The pairs of a group grow with the square of its size. */
    private static final int LARGEST_GROUP = 1_000;

    /** Rows of the records, of which every two match, or every two differ. */
    record Group(List<Integer> rows, Answer answer) {}

    OpenedTruth open(OpenedData data, Work work) {
        List<IntList> holders = RecordFinder.profilesOf(records, data.dataset(), work);
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        for (Group group : groups) {
            if (group.answer() != Answer.UNKNOWN) {
                addPairs(profiles(group, holders, data.dataset()), group.answer() == Answer.SAME ? same : different);
            }
        }
        LongSet bothWays = LongOpenHashSet.toSet(same.longStream().filter(different::contains));
        same.removeAll(bothWays);
        different.removeAll(bothWays);
        if (same.isEmpty() && different.isEmpty()) {
            throw new InputException(records.name() + " is " + form
                    + ", but none of its labelled pairs is in the data. " + "Open the files that it was made from.");
        }
        List<String> warnings = new ArrayList<>();
        int[] lost = IntStream.range(0, records.size())
                .filter(row -> holders.get(row).isEmpty())
                .toArray();
        if (lost.length > 0) {
            warnings.add(records.name() + ": the data has no row like " + Wording.number(lost.length) + " of its "
                    + Wording.count(records.size(), "record") + ", such as " + Wording.quote(values(lost[0]))
                    + ". Their labels are left out.");
        }
        if (!bothWays.isEmpty()) {
            warnings.add(records.name() + " labels " + Wording.count(bothWays.size(), "pair")
                    + " both ways. Those labels are left out.");
        }
        return new OpenedTruth(
                data, new LabelledPairs(same, different), "Labelled pairs, from " + form, List.of(), warnings);
    }

    /** Where several rows fit a record, it takes one that the group has not taken, from a new source if it can. */
    private IntList profiles(Group group, List<IntList> holders, Dataset dataset) {
        if (group.rows().size() > LARGEST_GROUP) {
            throw Limits.exceeded(
                    Wording.place(records.name(), records.line(group.rows().get(0))),
                    "a cluster has more than %s rows",
                    LARGEST_GROUP);
        }
        IntList taken = new IntArrayList();
        BitSet sources = new BitSet();
        group.rows().stream()
                .map(holders::get)
                .sorted(Comparator.comparingInt(IntList::size))
                .forEach(fitting -> fitting.intStream()
                        .boxed()
                        .filter(profile -> !taken.contains((int) profile))
                        .min(Comparator.<Integer, Boolean>comparing(profile -> sources.get(dataset.sourceOf(profile)))
                                .thenComparing(profile -> profile))
                        .ifPresent(profile -> {
                            taken.add((int) profile);
                            sources.set(dataset.sourceOf(profile));
                        }));
        return taken;
    }

    private static void addPairs(IntList profiles, LongSet pairs) {
        for (int i = 0; i < profiles.size(); i++) {
            for (int j = 0; j < i; j++) {
                pairs.add(Pair.of(profiles.getInt(j), profiles.getInt(i)));
            }
        }
    }

    private String values(int row) {
        return IntStream.range(0, records.columns().size())
                .mapToObj(column -> records.cell(row, column).strip())
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
