package likeness.compare.types;

import java.util.Arrays;
import likeness.text.FoldedWords;
import likeness.text.WordList;

/** A movable view of some consecutive words run together, and the ways in which two such spellings can be close. */
final class Span {
    private static final int SHORTEST_WITH_TYPO = 4;
    private static final int SHORTEST_WITH_TWO_TYPOS = 9;
    private static final int SHORTEST_HEARD = 5;
    private static final int SHORTEST_ABBREVIATION = 3;
    private static final int LONGEST_ABBREVIATION = 6;
    private static final int LEAST_LEFT_OUT = 3;
    private static final int MOST_SEARCHED = 32;
    private static final int MOST_DIGITS = 18;

    /** For each letter from a to z, the consonant that it sounds like, or a space. */
    private static final String SOUNDS = " bkt fg  jklmn pkrst f s s";

    private char[] chars = new char[0];
    private int from;
    private int to;

    Span of(Words words, int word) {
        return of(words, word, word + 1);
    }

    Span of(Words words, int fromWord, int toWord) {
        return ofChars(words, words.start(fromWord), words.start(toWord));
    }

    Span whole(Words words) {
        return of(words, 0, words.count());
    }

    Span ofChars(Words words, int start, int end) {
        chars = words.chars();
        from = start;
        to = end;
        return this;
    }

    int length() {
        return to - from;
    }

    boolean isEmpty() {
        return to == from;
    }

    char at(int index) {
        return chars[from + index];
    }

    long key() {
        return WordList.key(chars, from, to);
    }

    boolean isSame(Span other) {
        return length() == other.length() && commonStart(other) == length();
    }

    /** Whether the two have letters, and differ in nothing but digits and dots. */
    boolean hasLettersOf(Span other) {
        long letters = letters();
        return letters != 0 && letters == other.letters();
    }

    private long letters() {
        long hash = 0;
        for (int i = from; i < to; i++) {
            if (!FoldedWords.isDigit(chars[i]) && chars[i] != '.') {
                hash = FoldedWords.extendHash(hash, chars[i]);
            }
        }
        return hash;
    }

    /** Whether the two are the same but for numbers at their ends, of which one follows the other. */
    boolean isNextTo(Span other) {
        int common = commonStart(other);
        long mine = numberFrom(common);
        long others = other.numberFrom(common);
        return mine >= 0 && others >= 0 && Math.abs(mine - others) == 1;
    }

    /** The number that the characters from this one on spell, or -1. */
    private long numberFrom(int start) {
        long number = start < length() && length() - start <= MOST_DIGITS ? 0 : -1;
        for (int i = start; i < length() && number >= 0; i++) {
            number = FoldedWords.isDigit(at(i)) ? 10 * number + at(i) - '0' : -1;
        }
        return number;
    }

    int commonStart(Span other) {
        int most = Math.min(length(), other.length());
        int common = 0;
        while (common < most && at(common) == other.at(common)) {
            common++;
        }
        return common;
    }

    int commonEnd(Span other) {
        int most = Math.min(length(), other.length());
        int common = 0;
        while (common < most && chars[to - 1 - common] == other.chars[other.to - 1 - common]) {
            common++;
        }
        return common;
    }

    /** Whether either starts with the other. */
    boolean sharesWholeStart(Span other) {
        return commonStart(other) == Math.min(length(), other.length());
    }

    /** Whether the shorter of the two, which must be at least this long, stands anywhere in the other. */
    boolean nests(Span other, int shortest) {
        if (length() > other.length()) {
            return other.nests(this, shortest);
        }
        for (int at = other.from; length() >= shortest && at + length() <= other.to; at++) {
            if (other.chars[at] == at(0) && Arrays.equals(chars, from, to, other.chars, at, at + length())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the same two neighbouring characters stand near the start of both. */
    boolean sharesBigram(Span other) {
        for (int i = 1; i < Math.min(length(), MOST_SEARCHED); i++) {
            for (int j = 1; j < Math.min(other.length(), MOST_SEARCHED); j++) {
                if (at(i) == other.at(j) && at(i - 1) == other.at(j - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the two differ by no more than a slip of the hand explains in words of their length. */
    boolean isTypoOf(Span other) {
        int longer = Math.max(length(), other.length());
        return longer >= SHORTEST_WITH_TYPO && isWithin(longer >= SHORTEST_WITH_TWO_TYPOS ? 2 : 1, other);
    }

    /** Whether so many insertions, deletions, replacements or swaps of neighbours turn one into the other. */
    boolean isWithin(int edits, Span other) {
        return isWithin(edits, from, other, other.from);
    }

    private boolean isWithin(int edits, int start, Span other, int otherStart) {
        if (Math.abs((to - start) - (other.to - otherStart)) > edits) {
            return false;
        }
        int i = start;
        int j = otherStart;
        while (i < to && j < other.to && chars[i] == other.chars[j]) {
            i++;
            j++;
        }
        if (i == to || j == other.to) {
            return true;
        }
        if (edits == 0) {
            return false;
        }
        boolean isSwap =
                i + 1 < to && j + 1 < other.to && chars[i] == other.chars[j + 1] && chars[i + 1] == other.chars[j];
        return isWithin(edits - 1, i + 1, other, j + 1)
                || isWithin(edits - 1, i + 1, other, j)
                || isWithin(edits - 1, i, other, j + 1)
                || (isSwap && isWithin(edits - 1, i + 2, other, j + 2));
    }

    /** Whether one is the start of the other (Res, Research), or some of its consonants (Mktg, Marketing). */
    boolean abbreviates(Span other) {
        if (length() > other.length()) {
            return other.abbreviates(this);
        }
        if (length() < SHORTEST_ABBREVIATION
                || length() > LONGEST_ABBREVIATION
                || other.length() < length() + LEAST_LEFT_OUT
                || at(0) != other.at(0)) {
            return false;
        }
        int found = 1;
        for (int i = 1; i < other.length() && found < length() && !isVowel(at(found)); i++) {
            found += other.at(i) == at(found) ? 1 : 0;
        }
        return found == length() || sharesWholeStart(other);
    }

    /** Whether two longer names have the same consonant sounds, as Catherine and Kathryn do. */
    boolean soundsLike(Span other) {
        if (Math.min(length(), other.length()) < SHORTEST_HEARD || isVowel(at(0)) != isVowel(other.at(0))) {
            return false;
        }
        long sounds = sounds();
        return sounds > Character.MAX_VALUE && sounds == other.sounds();
    }

    /** A byte for each consonant sound; none if a letter is not Latin. */
    private long sounds() {
        long sounds = 0;
        char previous = ' ';
        for (int i = from; i < to; i++) {
            if (chars[i] < 'a' || chars[i] > 'z') {
                return 0;
            }
            boolean isPh = chars[i] == 'p' && i + 1 < to && chars[i + 1] == 'h';
            char sound = isPh ? 'f' : SOUNDS.charAt(chars[i] - 'a');
            if (sound != ' ' && sound != previous) {
                sounds = Long.rotateLeft(sounds, Byte.SIZE) ^ sound;
            }
            previous = sound;
        }
        return sounds;
    }

    static boolean isVowel(char c) {
        return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y';
    }

    @Override
    public String toString() {
        return new String(chars, from, length());
    }
}
