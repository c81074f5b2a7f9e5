package likeness.compare.types;

import likeness.text.FoldedWords;
import likeness.text.WordList;

/** Pairs the words of two values, allowing for typos, abbreviations and spacing, and tells what is left over. */
final class WordMatch {
    private static final WordList STOP_WORDS = WordList.load("stop-words");

    /** With more pairs of unmatched words than this, the values are far apart whatever typos they have. */
    private static final int MOST_LOOSE_PAIRS = 64;

    private final Span one = new Span();
    private final Span other = new Span();
    private long loneInA;
    private long loneInB;
    private long sharedInA;
    private long sharedInB;
    private boolean isExact;

    long compare(Words a, Words b) {
        return compare(a, a.all(), b, b.all());
    }

    /** The findings on a set of the words of each value. Neither set may be empty. */
    long compare(Words a, long inA, Words b, long inB) {
        loneInA = inA;
        loneInB = inB;
        isExact = true;
        matchEqual(a, inA, b, inB);
        if (loneInA != 0 && loneInB != 0) {
            matchRunTogether(a, b, false);
            matchRunTogether(b, a, true);
        }
        sharedInA = withoutStopWords(a, inA & ~loneInA);
        sharedInB = inB & ~loneInB;
        if (Long.bitCount(loneInA) * Long.bitCount(loneInB) <= MOST_LOOSE_PAIRS) {
            matchLoosely(a, b);
        }
        if (sharedInA == 0 && isExact && withoutStopWords(a, inA) != 0) {
            return compareUnsplit(a, inA, b, inB).bit() | numbersDiffer(a, b);
        }
        loneInA = withoutStopWords(a, loneInA);
        loneInB = withoutStopWords(b, loneInB);
        if ((inA & ~loneInA) == 0 || (inB & ~loneInB) == 0) {
            return Finding.NO_WORD_SHARED.bit();
        }
        if (loneInA == 0 || loneInB == 0) {
            return (loneInA == loneInB ? Finding.WORDS_MATCH : Finding.WORDS_CONTAINED).bit();
        }
        boolean isOneEach = Long.bitCount(loneInA) == 1 && Long.bitCount(loneInB) == 1;
        return (isOneEach ? Finding.ONE_WORD_DIFFERENT : Finding.WORDS_DIFFERENT).bit() | numbersDiffer(a, b);
    }

    /** The words of the first value that the second lacks. */
    long loneInA() {
        return loneInA;
    }

    long loneInB() {
        return loneInB;
    }

    /** The words of the first value that the second has letter for letter. */
    long sharedInA() {
        return sharedInA;
    }

    long sharedInB() {
        return sharedInB;
    }

    /** Whether no word was matched through a typo or an abbreviation. */
    boolean isExact() {
        return isExact;
    }

    String say(Finding finding, Words a, Words b) {
        return finding == Finding.ONE_WORD_DIFFERENT
                ? finding.say(a.text(first(loneInA)), b.text(first(loneInB)))
                : finding.say(a.toString(), b.toString());
    }

    /** The first word of a set. */
    static int first(long words) {
        return Long.numberOfTrailingZeros(words);
    }

    static long withoutStopWords(Words words, long set) {
        long kept = set;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            if (words.length(first(rest)) <= "with".length() && STOP_WORDS.contains(words.key(first(rest)))) {
                kept &= ~Long.lowestOneBit(rest);
            }
        }
        return kept;
    }

    /** Values with no word in common may still be close, where a typo hit a space or the script has none. */
    private Finding compareUnsplit(Words a, long inA, Words b, long inB) {
        one.of(a, first(inA), Long.SIZE - Long.numberOfLeadingZeros(inA));
        other.of(b, first(inB), Long.SIZE - Long.numberOfLeadingZeros(inB));
        if (a.isUnspaced(first(inA)) && one.sharesBigram(other)) {
            return Finding.WORDS_DIFFERENT;
        }
        boolean isTypo = Long.bitCount(inA) != Long.bitCount(inB) && !a.hasDigit(first(inA)) && one.isTypoOf(other);
        isExact = !isTypo;
        return isTypo ? Finding.WORDS_MATCH : Finding.NO_WORD_SHARED;
    }

    private void matchEqual(Words a, long inA, Words b, long inB) {
        // A bit for each key of the second value spares most of the searches.
        long filter = 0;
        for (long rest = inB; rest != 0; rest &= rest - 1) {
            filter |= filterBit(b.key(first(rest)));
        }
        for (long restOfA = inA; restOfA != 0; restOfA &= restOfA - 1) {
            long key = a.key(first(restOfA));
            for (long restOfB = (filter & filterBit(key)) == 0 ? 0 : inB; restOfB != 0; restOfB &= restOfB - 1) {
                if (b.key(first(restOfB)) == key) {
                    loneInA &= ~Long.lowestOneBit(restOfA);
                    loneInB &= ~Long.lowestOneBit(restOfB);
                }
            }
        }
    }

    private static long filterBit(long key) {
        return 1L << (key >>> 58);
    }

    /** Matches a word of one value with several of the other: Redhill with Red Hill, tcx905 with TCX-905. */
    private void matchRunTogether(Words whole, Words split, boolean isReversed) {
        long inWhole = isReversed ? loneInB : loneInA;
        long inSplit = isReversed ? loneInA : loneInB;
        for (long words = inWhole; words != 0; words &= words - 1) {
            int word = first(words);
            for (long starts = inSplit; starts != 0; starts &= starts - 1) {
                int from = first(starts);
                if (split.first(from) != whole.first(word)) {
                    continue;
                }
                int to = from + 1;
                while (to < split.count() && split.start(to) - split.start(from) < whole.length(word)) {
                    to++;
                }
                if (one.of(whole, word).isSame(other.of(split, from, to))) {
                    inWhole &= ~(1L << word);
                    inSplit &= ~Words.set(from, to);
                    break;
                }
            }
        }
        loneInA = isReversed ? inSplit : inWhole;
        loneInB = isReversed ? inWhole : inSplit;
    }

    private void matchLoosely(Words a, Words b) {
        for (long restOfA = loneInA; restOfA != 0; restOfA &= restOfA - 1) {
            int i = first(restOfA);
            for (long restOfB = a.hasDigit(i) ? 0 : loneInB; restOfB != 0; restOfB &= restOfB - 1) {
                int j = first(restOfB);
                if (!b.hasDigit(j) && isLooseMatch(a, i, b, j)) {
                    loneInA &= ~(1L << i);
                    loneInB &= ~(1L << j);
                    isExact = false;
                    break;
                }
            }
        }
    }

    /**
     * Slips seldom hit a word's first letter, whereas ethanol and methanol differ there. The first word is the one that
     * names a thing, so Oak is not taken as short for Oakridge.
     */
    private boolean isLooseMatch(Words a, int i, Words b, int j) {
        one.of(a, i);
        other.of(b, j);
        if (a.isUnspaced(i)) {
            return one.isTypoOf(other) || one.nests(other, 2);
        }
        return a.first(i) == b.first(j) && (one.isTypoOf(other) || (i + j > 0 && one.abbreviates(other)));
    }

    private long numbersDiffer(Words a, Words b) {
        return Finding.NUMBERS_DIFFERENT.when(hasNumber(a, loneInA) && hasNumber(b, loneInB));
    }

    private static boolean hasNumber(Words words, long set) {
        for (long rest = set; rest != 0; rest &= rest - 1) {
            if (FoldedWords.isDigit(words.first(first(rest)))) {
                return true;
            }
        }
        return false;
    }
}
