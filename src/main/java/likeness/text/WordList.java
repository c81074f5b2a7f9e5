package likeness.text;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * One of the lists in {@code likeness/words}. A line holds words that mean the same, the standard one first; hyphens
 * join the words of a phrase, and {@code #} starts a line of comment. Words are looked up by their {@link #key}, so
 * {@code L.L.C.} finds {@code llc}.
 */
public final class WordList {
    /** The line of a word that is not listed. */
    public static final int ABSENT = -1;

    private final Long2ObjectOpenHashMap<int[]> linesOfWord = new Long2ObjectOpenHashMap<>();
    private final List<String> standards = new ArrayList<>();

    private WordList(String text) {
        FoldedWords word = new FoldedWords();
        for (String line : text.split("\n", -1)) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            int number = standards.size();
            for (String written : line.strip().split(" ", -1)) {
                byte[] bytes = written.getBytes(StandardCharsets.UTF_8);
                word.fold(bytes, 0, bytes.length);
                if (standards.size() == number) {
                    standards.add(written);
                }
                add(key(word.chars(), 0, word.length()), number);
                if (Syllables.isPart(word.chars()[0])) {
                    add(key(written.toCharArray(), 0, written.length()), number);
                }
            }
        }
    }

    private void add(long key, int line) {
        int[] lines = Arrays.copyOf(lines(key), lines(key).length + 1);
        lines[lines.length - 1] = line;
        linesOfWord.put(key, lines);
    }

    /** Reads the list of this name, such as {@code legal-forms}. */
    public static WordList load(String name) {
        try (InputStream in = WordList.class.getResourceAsStream("/likeness/words/" + name + ".txt")) {
            return new WordList(new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A hash of a stretch of {@link FoldedWords}, with its words run together. */
    public static long key(char[] folded, int from, int to) {
        long key = 0;
        for (int i = from; i < to; i++) {
            if (!FoldedWords.isSeparator(folded[i])) {
                key = FoldedWords.extendHash(key, folded[i]);
            }
        }
        return key;
    }

    /** Whether the word or phrase is listed, whatever its case, accents and punctuation. */
    public boolean contains(String written) {
        FoldedWords word = new FoldedWords();
        word.fold(written);
        return contains(key(word.chars(), 0, word.length()));
    }

    public boolean contains(long key) {
        return linesOfWord.containsKey(key);
    }

    /** The first line that holds the word, or {@link #ABSENT}. */
    public int lineOf(long key) {
        int[] lines = lines(key);
        return lines.length == 0 ? ABSENT : lines[0];
    }

    /** The first word of the line. */
    public String standard(int line) {
        return standards.get(line);
    }

    /** Whether some line holds both words. */
    public boolean relates(long key, long otherKey) {
        for (int line : lines(key)) {
            if (Arrays.binarySearch(lines(otherKey), line) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** The lines that hold the word, in order. */
    public int[] lines(long key) {
        return linesOfWord.getOrDefault(key, IntArrays.EMPTY_ARRAY);
    }
}
