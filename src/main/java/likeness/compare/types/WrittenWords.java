package likeness.compare.types;

import java.text.Normalizer;
import likeness.text.FoldedWords;
import likeness.text.Syllables;

/** Splits a value as it was written into {@link Words}. A run of a script with no spaces is a word of its own. */
final class WrittenWords {
    /** No character below this one is of such a script. */
    private static final char SIMPLE_SCRIPTS_END = 0x800;

    private WrittenWords() {}

    static void read(FoldedWords value, Words words) {
        words.clear();
        char[] folded = value.chars();
        int from = 0;
        while (from < value.length()) {
            int to = from;
            int allBits = 0;
            while (to < value.length() && !FoldedWords.isSeparator(folded[to])) {
                allBits |= folded[to++];
            }
            words.begin(from == 0 ? ' ' : folded[from - 1]);
            words.setMarks(value.marksBefore(from));
            if (allBits < SIMPLE_SCRIPTS_END) {
                words.append(folded, from, to);
            } else {
                // Folding took Hangul syllables and voiced kana apart.
                appendRuns(Normalizer.normalize(new String(folded, from, to - from), Normalizer.Form.NFC), words);
            }
            from = to + 1;
        }
    }

    private static void appendRuns(String text, Words words) {
        for (int i = 0; i < text.length(); i++) {
            if (i > 0 && Syllables.isUnspaced(text.charAt(i)) != Syllables.isUnspaced(text.charAt(i - 1))) {
                words.begin(' ');
            }
            words.append(text.charAt(i));
        }
    }
}
