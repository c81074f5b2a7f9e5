package likeness.schema;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import likeness.text.FoldedWords;
import likeness.text.WordList;

/** A text as runs of letters and runs of digits, to be looked up in word lists. */
final class Words {
    private static final int LONGEST_ENDING = 7;

    private final FoldedWords folded = new FoldedWords();
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();

    Words(String text) {
        folded.fold(text);
        char[] chars = folded.chars();
        for (int at = 0; at < folded.length(); at++) {
            if (FoldedWords.isSeparator(chars[at])) {
                continue;
            }
            int last = ends.size() - 1;
            if (last >= 0
                    && ends.getInt(last) == at
                    && FoldedWords.isDigit(chars[at - 1]) == FoldedWords.isDigit(chars[at])) {
                ends.set(last, at + 1);
            } else {
                starts.add(at);
                ends.add(at + 1);
            }
        }
    }

    int count() {
        return starts.size();
    }

    int start(int word) {
        return starts.getInt(word);
    }

    int end(int word) {
        return ends.getInt(word);
    }

    int length(int word) {
        return end(word) - start(word);
    }

    boolean isNumber(int word) {
        return FoldedWords.isDigit(folded.chars()[start(word)]);
    }

    boolean isAscii(int word) {
        return folded.chars()[start(word)] < 0x80;
    }

    /** Whether the character is of Chinese or Japanese, which put no spaces between words. */
    boolean isUnspacedAt(int at) {
        return folded.chars()[at] >= '\u3040' && folded.chars()[at] <= '\u9fff';
    }

    /** The {@link WordList#key} of a stretch of characters. */
    long key(int from, int to) {
        return WordList.key(folded.chars(), from, to);
    }

    boolean isIn(WordList list) {
        return list.contains(key(0, folded.length()));
    }

    boolean isIn(int word, WordList list) {
        return list.contains(key(start(word), end(word)));
    }

    /** How many of the words from this one on are listed. */
    int countIn(int firstWord, WordList list) {
        int found = 0;
        for (int word = firstWord; word < count(); word++) {
            found += isIn(word, list) ? 1 : 0;
        }
        return found;
    }

    /** Whether the word is a listed ending after some stem. */
    boolean endsIn(int word, WordList endings) {
        int stem = isUnspacedAt(start(word)) ? 1 : 3;
        for (int from = Math.max(start(word) + stem, end(word) - LONGEST_ENDING); from < end(word); from++) {
            if (endings.contains(key(from, end(word)))) {
                return true;
            }
        }
        return false;
    }
}
