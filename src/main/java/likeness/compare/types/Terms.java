package likeness.compare.types;

import it.unimi.dsi.fastutil.chars.CharArrayList;

/** The terms of a value: its words, or overlapping pairs of characters where its script has no spaces. */
final class Terms {
    private Terms() {}

    static void add(Words value, CharArrayList terms) {
        char[] chars = value.chars();
        for (int word = 0; word < value.count(); word++) {
            boolean isRun = value.isUnspaced(word);
            if (word > 0) {
                terms.add(value.isJoined(word) && !isRun && !value.isUnspaced(word - 1) ? '-' : ' ');
            }
            int start = value.start(word);
            for (; isRun && start < value.end(word) - 2; start++) {
                terms.addElements(terms.size(), chars, start, 2);
                terms.add(' ');
            }
            terms.addElements(terms.size(), chars, start, value.end(word) - start);
        }
    }
}
