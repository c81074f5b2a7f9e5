package likeness.learn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Training samples as bit sets, one for each code, so that a rule is tried on 64 at once. The samples in one 64-bit
 * word share a class and a weight, a power of two: one seen five times is in a word of weight 1 and one of weight 4.
 */
public final class Samples {

    private record Word(int outcome, int weight, List<int[]> codes) {}

    private final Alphabet alphabet;
    private final int classes;
    private final double price;
    private final Predicate<Rule> mayConcludeAnything;
    private final Word[] words;
    private final long[] all;
    private final long size;
    /** For each attribute and code, the samples whose code is lower; a run of codes is the difference of two. */
    private final long[][][] below;

    /**
     * Packs the samples.
     *
     * @param price a factor on the length of every rule
     * @param mayConcludeAnything whether a rule may conclude any class; one that may not can only conclude class 0
     */
    Samples(Alphabet alphabet, int classes, SampleCounter counter, double price, Predicate<Rule> mayConcludeAnything) {
        this.price = price;
        this.alphabet = alphabet;
        this.classes = classes;
        this.mayConcludeAnything = mayConcludeAnything;
        this.words = pack(counter.counts());
        this.all = Arrays.stream(words)
                .mapToLong(word -> -1L >>> (Long.SIZE - word.codes().size()))
                .toArray();
        this.size =
                counter.counts().values().stream().mapToLong(Integer::longValue).sum();
        this.below =
                IntStream.range(0, alphabet.attributes()).mapToObj(this::setsOf).toArray(long[][][]::new);
    }

    public int attributes() {
        return alphabet.attributes();
    }

    Alphabet alphabet() {
        return alphabet;
    }

    long size() {
        return size;
    }

    int classes() {
        return classes;
    }

    int words() {
        return words.length;
    }

    int outcome(int word) {
        return words[word].outcome();
    }

    int weight(int word) {
        return words[word].weight();
    }

    int[] codes(int word, int bit) {
        return words[word].codes().get(bit);
    }

    int[] anyCodes(RandomGenerator random) {
        List<int[]> codes = words[random.nextInt(words.length)].codes();
        return codes.get(random.nextInt(codes.size()));
    }

    double length(Rule rule) {
        return price * Bits.ofRule(rule, alphabet);
    }

    boolean mayConcludeAnything(Rule rule) {
        return mayConcludeAnything.test(rule);
    }

    /** The samples that fit the rule, in a new array. */
    long[] cover(Rule rule) {
        long[] cover = all.clone();
        for (int attribute : rule.conditions()) {
            Alphabet.Span span = alphabet.spans().get(attribute).get(rule.symbols()[attribute]);
            long[] before = below[attribute][span.first()];
            long[] through = below[attribute][span.last() + 1];
            for (int word = 0; word < cover.length; word++) {
                cover[word] &= through[word] ^ before[word];
            }
        }
        return cover;
    }

    private static Word[] pack(SortedMap<SampleCounter.Sample, Integer> counts) {
        List<Word> words = new ArrayList<>();
        Map<Integer, Word> open = new HashMap<>();
        counts.forEach((sample, count) -> {
            for (int rest = count; rest != 0; rest &= rest - 1) {
                int weight = Integer.lowestOneBit(rest);
                Word word = open.get(weight);
                if (word == null
                        || word.outcome() != sample.outcome()
                        || word.codes().size() == Long.SIZE) {
                    word = new Word(sample.outcome(), weight, new ArrayList<>());
                    open.put(weight, word);
                    words.add(word);
                }
                word.codes().add(sample.codes());
            }
        });
        return words.toArray(Word[]::new);
    }

    private long[][] setsOf(int attribute) {
        int codes = alphabet.spans().get(attribute).stream()
                        .mapToInt(Alphabet.Span::last)
                        .max()
                        .orElseThrow()
                + 1;
        long[][] sets = new long[codes + 1][words.length];
        for (int word = 0; word < words.length; word++) {
            for (int bit = 0; bit < words[word].codes().size(); bit++) {
                int code = codes(word, bit)[attribute];
                if (code >= 0) {
                    sets[code + 1][word] |= 1L << bit;
                }
            }
            for (int code = 1; code <= codes; code++) {
                sets[code][word] |= sets[code - 1][word];
            }
        }
        return sets;
    }
}
