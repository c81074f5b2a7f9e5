package likeness.schema;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.text.FoldedWords;
import likeness.text.Signs;
import likeness.work.InputException;

/**
 * What a field's values are like, with none of the values in it: how often each group of trigrams and each form (so
 * many letters, so many digits) occurs. A model keeps one for each field, to know its fields under other names.
 *
 * @param text a character for each frequency
 */
public record Signature(String text) {
    /** About so many rows show what a field is like. */
    static final int ROWS = 2_000;

    private static final int TRIGRAM_BITS = 9;
    private static final int TRIGRAMS = 1 << TRIGRAM_BITS;
    private static final int SIZES = 12;
    private static final int LENGTH = TRIGRAMS + SIZES * SIZES;
    private static final String LEVELS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** Counts values. */
    static final class Builder {
        private final double[] counts = new double[LENGTH];

        void add(FoldedWords value) {
            int trigram = 0;
            int digits = 0;
            int letters = 0;
            for (int i = 0; i < value.length(); i++) {
                char c = value.chars()[i];
                if (!FoldedWords.isSeparator(c) && !Signs.isSign(c)) {
                    trigram = (trigram << 10 | (c & 0x3FF)) & 0x3FFFFFFF;
                    counts[HashCommon.murmurHash3(trigram) >>> -TRIGRAM_BITS]++;
                    digits += FoldedWords.isDigit(c) ? 1 : 0;
                    letters += FoldedWords.isDigit(c) ? 0 : 1;
                }
            }
            // Codes have an exact number of digits, whereas words vary in length.
            int sizeInLetters = Math.min(SIZES - 1, Integer.SIZE - Integer.numberOfLeadingZeros(letters));
            counts[
                    TRIGRAMS
                            + SIZES * sizeInLetters
                            + Math.min(SIZES - 1, letters > digits ? (digits + 3) / 4 : digits)]++;
        }

        Signature build() {
            return new Signature(levels(0, TRIGRAMS) + levels(TRIGRAMS, LENGTH));
        }

        /** Square roots, so that no single frequent value decides. */
        private String levels(int from, int to) {
            double most = Math.max(1, Arrays.stream(counts, from, to).max().orElse(0));
            StringBuilder levels = new StringBuilder();
            for (int i = from; i < to; i++) {
                levels.append(LEVELS.charAt((int) Math.round(Math.sqrt(counts[i] / most) * (LEVELS.length() - 1))));
            }
            return levels.toString();
        }
    }

    public Signature {
        if (text.length() != LENGTH || text.chars().anyMatch(c -> LEVELS.indexOf(c) < 0)) {
            throw new InputException("A label's signature has been changed.");
        }
    }

    public static Map<String, Signature> ofFields(Dataset dataset) {
        List<Builder> builders =
                Stream.generate(Builder::new).limit(dataset.fields().size()).toList();
        FieldValueCursor facts = new FieldValueCursor(dataset);
        FoldedWords value = new FoldedWords();
        for (int profile = 0; profile < dataset.size(); profile += 1 + dataset.size() / ROWS) {
            for (facts.moveTo(profile); facts.next(); ) {
                facts.foldInto(value);
                builders.get(facts.field()).add(value);
            }
        }
        Map<String, Signature> signatures = new TreeMap<>();
        builders.forEach(builder -> signatures.put(dataset.fields().get(signatures.size()), builder.build()));
        return Collections.unmodifiableMap(signatures);
    }

    boolean isEmpty() {
        return text.chars().allMatch(level -> level == LEVELS.charAt(0));
    }

    /** From 0 to 1: the correlation of the trigrams, lowered as far as the forms differ. */
    double likeness(Signature other) {
        double trigrams = cosine(levels(0, TRIGRAMS, true), other.levels(0, TRIGRAMS, true));
        return Math.max(0, trigrams) * cosine(levels(TRIGRAMS, LENGTH, false), other.levels(TRIGRAMS, LENGTH, false));
    }

    private double[] levels(int from, int to, boolean centred) {
        double[] levels = new double[to - from];
        Arrays.setAll(levels, i -> LEVELS.indexOf(text.charAt(from + i)));
        double mean = centred ? Arrays.stream(levels).sum() / levels.length : 0;
        Arrays.setAll(levels, i -> levels[i] - mean);
        return levels;
    }

    private static double cosine(double[] a, double[] b) {
        double both = 0;
        double ofA = 0;
        double ofB = 0;
        for (int i = 0; i < a.length; i++) {
            both += a[i] * b[i];
            ofA += a[i] * a[i];
            ofB += b[i] * b[i];
        }
        return both == 0 ? 0 : both / Math.sqrt(ofA * ofB);
    }
}
