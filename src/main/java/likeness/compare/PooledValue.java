package likeness.compare;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import likeness.schema.Pool;
import likeness.schema.Schema;
import likeness.store.FieldValueCursor;
import likeness.text.FoldedWords;

/**
 * Spells a profile's values in the fields of a {@link Pool} as one text, with a made-up word for every two fields. Two
 * answers together seldom agree by chance, and copies with a few changed answers still share most words. One instance
 * serves one thread.
 */
final class PooledValue {
    private static final int FIELDS_PER_WORD = 2;

    /** More words would tell little more, and the prior has seen few longer texts. */
    private static final int MOST_WORDS = 40;

    private static final int WORD_LENGTH = 6;
    private static final int LETTERS = 26;

    private final int[] wordOfField;

    /** For each word, a hash of the values so far; 0 for none. */
    private final long[] hashes;

    private final FoldedWords folded = new FoldedWords();
    private boolean hasValue;

    PooledValue(Schema schema) {
        List<Integer> fields = schema.pool().fields();
        hashes = new long[(fields.size() + FIELDS_PER_WORD - 1) / FIELDS_PER_WORD];
        // Shuffled, so that the words that are kept come from all over the table.
        int[] words = IntArrays.shuffle(IntStream.range(0, hashes.length).toArray(), new Random(1));
        wordOfField = new int[schema.types().size()];
        Arrays.fill(wordOfField, -1);
        for (int i = 0; i < fields.size(); i++) {
            wordOfField[fields.get(i)] = words[i / FIELDS_PER_WORD];
        }
    }

    /** Takes the value at the cursor if its field is pooled, and tells whether it did. */
    boolean take(FieldValueCursor value) {
        int word = wordOfField[value.field()];
        if (word >= 0) {
            value.foldInto(folded);
            hashes[word] += HashCommon.murmurHash3(HashCommon.mix(folded.hash()) + value.field());
            hasValue = true;
        }
        return word >= 0;
    }

    boolean hasValue() {
        return hasValue;
    }

    /** The text of the values taken, after which it is ready for the next profile. */
    String finish() {
        StringBuilder text = new StringBuilder();
        for (int word = 0, written = 0; word < hashes.length && written < MOST_WORDS; word++) {
            if (hashes[word] != 0) {
                text.append(written++ == 0 ? "" : " ");
                long rest = hashes[word] >>> 1;
                for (int letter = 0; letter < WORD_LENGTH; letter++, rest /= LETTERS) {
                    text.append((char) ('a' + rest % LETTERS));
                }
            }
        }
        Arrays.fill(hashes, 0);
        hasValue = false;
        return text.toString();
    }
}
