package likeness.synthetic;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Keeps names a few edits apart, so that a misspelling of one is never taken for another. Two names
 * are too close if deleting up to so many letters from each can make them equal.
 */
final class Spacing {
    private final int edits;
    private final LongOpenHashSet taken = new LongOpenHashSet();

    Spacing(int edits) {
        this.edits = edits;
    }

    /** Takes a name, unless one too close to it is taken. The order of words counts for nothing. */
    boolean claim(String name) {
        LongArrayList remnants = new LongArrayList();
        collect(Text.words(Text.lower(name)).stream().sorted().collect(Collectors.joining()), 0, edits, 0, remnants);
        if (remnants.longStream().anyMatch(taken::contains)) {
            return false;
        }
        taken.addAll(remnants);
        return true;
    }

    /** Draws until what the template shows of the facts can be claimed. */
    Facts draw(String template, Supplier<Facts> candidates) {
        Facts facts = candidates.get();
        while (!claim(facts.fill(template))) {
            facts = candidates.get();
        }
        return facts;
    }

    private static void collect(String name, int from, int deletions, long prefix, LongArrayList remnants) {
        long hash = prefix;
        for (int at = from; at < name.length(); at++) {
            if (deletions > 0) {
                collect(name, at + 1, deletions - 1, hash, remnants);
            }
            hash = hash * 1_000_003 + name.charAt(at);
        }
        remnants.add(hash);
    }
}
