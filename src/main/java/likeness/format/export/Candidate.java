package likeness.format.export;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What one row offers for the columns of a {@linkplain Wholes whole}.
 *
 * @param texts as written, and empty where the row has no value
 * @param keys the same for other spellings of each text, and 0 for none
 */
record Candidate(int profile, List<String> texts, LongList keys) {
    int length() {
        return texts.stream().mapToInt(text -> text.strip().length()).sum();
    }

    /** The best by the rule. Ties go to the commoner whole, then to the one whose parts are commoner. */
    static Candidate best(List<Candidate> candidates, Comparator<Candidate> rule, boolean spellingCounts) {
        Object2IntOpenHashMap<Object> counts = new Object2IntOpenHashMap<>();
        Long2IntOpenHashMap partCounts = new Long2IntOpenHashMap();
        for (Candidate candidate : candidates) {
            counts.addTo(candidate.keys, 1);
            counts.addTo(candidate.texts, 1);
            candidate.parts().forEach(part -> partCounts.addTo(part, 1));
        }
        Comparator<Candidate> order = rule.thenComparingInt(candidate -> counts.getInt(candidate.keys))
                .thenComparingInt(
                        candidate -> candidate.parts().mapToInt(partCounts::get).sum())
                .thenComparingInt(candidate -> counts.getInt(candidate.texts))
                .thenComparingInt(Candidate::length)
                .thenComparing(candidate -> String.join("\n", candidate.texts), Comparator.reverseOrder());
        Candidate best = Collections.max(candidates, order);
        // A row that says the same and more, such as the postcode too, is the better one to take whole.
        return !best.texts.contains("")
                ? best
                : candidates.stream()
                        .filter(other -> other.includes(best, spellingCounts))
                        .max(Comparator.<Candidate>comparingLong(
                                        other -> other.parts().count())
                                .thenComparing(order))
                        .orElse(best);
    }

    private LongStream parts() {
        return IntStream.range(0, texts.size())
                .filter(part -> !texts.get(part).isEmpty())
                .mapToLong(part -> keys.getLong(part) + part);
    }

    private boolean includes(Candidate other, boolean spellingCounts) {
        return IntStream.range(0, texts.size())
                .allMatch(part -> other.texts.get(part).isEmpty()
                        || (spellingCounts
                                ? texts.get(part).equals(other.texts.get(part))
                                : keys.getLong(part) == other.keys.getLong(part)));
    }
}
