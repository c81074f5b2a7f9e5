package likeness.compare.types;

import likeness.text.FoldedWords;
import likeness.text.WordList;

/** Names of products and works, and other text. Near-equal titles mostly part on one code, number or word. */
final class Titles implements Comparison {
    private static final WordList MEASURES = WordList.load("measures");
    private static final WordList PARTS = WordList.load("parts");
    private static final WordList NUMERALS = WordList.load("numerals");
    private static final int SHORTEST_CODE = 3;
    private static final int SHORTEST_NUMERIC_CODE = 5;
    private static final int NONE = -1;

    private final WordMatch words = new WordMatch();
    private final Span one = new Span();
    private final Span other = new Span();
    private final Span variant = new Span();
    private final Span otherVariant = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        for (int word = 0; word < written.count(); word++) {
            boolean numbersPart = word > 0 && (PARTS.contains(written.key(word - 1)) || endsInNumeral(written, word));
            if (numbersPart && standard.addListed(' ', NUMERALS, written.key(word))) {
                continue;
            }
            int unit = word > 0 && isQuantity(standard, standard.count() - 1) ? unitOf(written, word) : NONE;
            if (unit != NONE) {
                standard.append(MEASURES.standard(unit));
            } else if (!(precedesNumeral(written, word) && standard.addListed(' ', PARTS, written.key(word)))) {
                standard.add(written.gap(word), written, word);
            }
        }
    }

    /** After a quantity, a last "v" is volts. */
    private static boolean endsInNumeral(Words written, int word) {
        return word == written.count() - 1 && !written.hasDigit(word - 1);
    }

    /** "In" is a unit only where no word follows, since "2 in 1" and "1984 in film" are not lengths. */
    private static int unitOf(Words written, int word) {
        return written.is(word, "in") && word + 1 < written.count() ? NONE : MEASURES.lineOf(written.key(word));
    }

    private static boolean precedesNumeral(Words written, int word) {
        return word + 1 < written.count() && PARTS.contains(written.key(word)) && isNumeral(written, word + 1);
    }

    private static boolean isNumeral(Words title, int word) {
        return title.isDigits(word) || NUMERALS.contains(title.key(word));
    }

    private static boolean isQuantity(Words title, int word) {
        return quantityEnd(title, word) == title.end(word);
    }

    private static int quantityEnd(Words title, int word) {
        int at = title.start(word);
        while (at < title.end(word) && (FoldedWords.isDigit(title.chars()[at]) || title.chars()[at] == '.')) {
            at++;
        }
        return at;
    }

    @Override
    public long compare(Words a, Words b) {
        long found = words.compare(a, b);
        long codesOfA = codes(a, words.loneInA());
        long codesOfB = codes(b, words.loneInB());
        boolean sharesCode = (codes(a, words.sharedInA()) | codes(b, words.sharedInB())) != 0;
        return found
                | Finding.CODE_SHARED.when(sharesCode)
                | Finding.CODES_DIFFERENT.when(codesOfA != 0 && codesOfB != 0)
                | Finding.CODE_VARIANT.when(findVariants(a, codesOfA, b, codesOfB))
                | Finding.PART_DIFFERENT.when(hasPart(a, words.loneInA()) && hasPart(b, words.loneInB()));
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        long shared = codes(a, words.sharedInA());
        return switch (finding) {
            case CODE_SHARED ->
                finding.say(
                        shared != 0
                                ? a.text(WordMatch.first(shared))
                                : b.text(WordMatch.first(codes(b, words.sharedInB()))));
            case CODE_VARIANT -> finding.say(variant.toString(), otherVariant.toString());
            default -> words.say(finding, a, b);
        };
    }

    /** Those of the words that mix letters with digits and are no measure, and long numbers. */
    private long codes(Words title, long set) {
        long codes = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int word = WordMatch.first(rest);
            if (title.hasDigit(word) && title.length(word) >= SHORTEST_CODE) {
                boolean isCode = isQuantity(title, word)
                        ? title.isDigits(word) && (title.length(word) >= SHORTEST_NUMERIC_CODE || endsCode(title, word))
                        : !isMeasure(title, word, one) && !isOrdinal(title, word);
                codes |= isCode ? 1L << word : 0;
            }
        }
        return codes;
    }

    /** Whether a hyphen ties the word to letters before it, as in ZY-952. */
    private static boolean endsCode(Words title, int word) {
        return word > 0 && title.gap(word) == '-' && !title.hasDigit(word - 1);
    }

    private static boolean isOrdinal(Words title, int word) {
        return title.leadingDigits(word) == title.length(word) - 2
                && (title.endsWith(word, "th")
                        || title.endsWith(word, "st")
                        || title.endsWith(word, "nd")
                        || title.endsWith(word, "rd"));
    }

    /** Moves the span to the unit, if the word is a quantity with one. */
    private static boolean isMeasure(Words title, int word, Span unit) {
        return FoldedWords.isDigit(title.first(word))
                && MEASURES.contains(unit.ofChars(title, quantityEnd(title, word), title.end(word))
                        .key());
    }

    /** Looks for two codes that nearly agree, or two quantities of one unit. */
    private boolean findVariants(Words a, long codesOfA, Words b, long codesOfB) {
        for (long restOfA = words.loneInA(); restOfA != 0; restOfA &= restOfA - 1) {
            int i = WordMatch.first(restOfA);
            boolean isCode = (codesOfA & 1L << i) != 0;
            long rivals = isCode ? codesOfB : isMeasure(a, i, one) ? words.loneInB() : 0;
            for (; rivals != 0; rivals &= rivals - 1) {
                int j = WordMatch.first(rivals);
                variant.of(a, i);
                otherVariant.of(b, j);
                if (isCode ? Codes.compare(variant, otherVariant) != 0 : isMeasure(b, j, other) && one.isSame(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether one of the words numbers a part: after a word such as "part", or as a small numeral at the end. */
    private static boolean hasPart(Words title, long set) {
        for (long rest = set & ~1L; rest != 0; rest &= rest - 1) {
            int word = WordMatch.first(rest);
            if ((word == title.count() - 1 && NUMERALS.contains(title.key(word)))
                    || (title.isDigits(word) && PARTS.contains(title.key(word - 1)))) {
                return true;
            }
        }
        return false;
    }
}
