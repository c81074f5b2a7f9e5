package likeness.lookup;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.text.Wording;

/**
 * A list that was looked up in a master.
 *
 * @param partners for each column of the queries, the master's fields that it was compared with: none, one, or the parts of a name
 * @param found one for each row of the queries, in their order
 */
public record Lookup(Dataset master, ProfileFile queries, List<List<String>> partners, List<Found> found) {
    /** The numbers of the query rows that got one of these verdicts. */
    public int[] rowsWith(Set<Found.Verdict> verdicts) {
        return IntStream.range(0, found.size())
                .filter(row -> verdicts.contains(found.get(row).verdict()))
                .toArray();
    }

    public int count(Found.Verdict verdict) {
        return rowsWith(Set.of(verdict)).length;
    }

    /** "Found 20 of 30 rows: 2 more possible, 8 not found." */
    public String summary() {
        return "Found " + Wording.number(count(Found.Verdict.MATCH)) + " of " + Wording.count(found.size(), "row")
                + ": "
                + Wording.number(count(Found.Verdict.POSSIBLE)) + " more possible, "
                + Wording.number(count(Found.Verdict.NONE)) + " not found.";
    }
}
