package likeness.compare.types;

import java.util.List;
import likeness.text.WordList;

/** Street addresses, with their words abbreviated and the flat at the end. */
final class Addresses implements Comparison {
    private static final WordList FLATS = WordList.load("flats");
    private static final WordList ORDINALS = WordList.load("ordinals");
    private static final WordList OTHER_WORDS = WordList.load("address-words");
    private static final List<String> ATTACHED_KINDS = List.of("strasse", "straat", "street", "str");
    private static final int LONGEST_PHRASE = 3;
    private static final int SHORTEST_STEM = 4;
    private static final int NONE = StreetAddress.NONE;

    private final StreetAddress one = new StreetAddress();
    private final StreetAddress other = new StreetAddress();
    private final WordMatch words = new WordMatch();
    private final Span span = new Span();
    private final Span otherSpan = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        int flat = findFlat(written);
        int flatStart = flat > 0 && FLATS.contains(written.key(flat - 1)) ? flat - 1 : flat;
        int flatEnd = flat + 1;
        while (flat > 0 && flatEnd < written.count() && isFlatSuffix(written, flatEnd)) {
            flatEnd++;
        }
        for (int word = 0; word < written.count(); ) {
            word = word == flatStart ? flatEnd : addNext(written, word, standard);
        }
        if (flat != NONE) {
            standard.add(' ', StreetAddress.FLAT);
            standard.begin(' ');
            standard.append(written.chars(), written.start(flat), written.start(flatEnd));
        }
    }

    /** The number of the flat, as in "Flat 4", "#4" and "4/12 High St". */
    private static int findFlat(Words written) {
        for (int word = written.count() - 1; word > 0; word--) {
            if ((written.hasDigit(word) || written.length(word) == 1)
                    && (written.follows(word, '#') || FLATS.contains(written.key(word - 1)))) {
                return word;
            }
        }
        return written.count() > 2 && written.isDigits(0) && written.isDigits(1) && written.follows(1, '/') ? 0 : NONE;
    }

    private static boolean isFlatSuffix(Words written, int word) {
        return written.isJoined(word)
                && !written.follows(word, ',')
                && (written.hasDigit(word) || written.length(word) == 1);
    }

    /** Adds the word or the phrase that starts here, and gives the word after it. */
    private static int addNext(Words written, int word, Words standard) {
        char gap = written.follows(word, ',') ? ',' : written.gap(word);
        if (written.hasDigit(word)) {
            standard.begin(gap);
            standard.append(written.chars(), written.start(word), written.wholeEnd(word));
            return word + 1;
        }
        int longest = written.first(word) == 'p' ? Math.min(word + LONGEST_PHRASE, written.count()) : word + 1;
        for (int to = longest; to > word; to--) {
            if (standard.addListed(gap, OTHER_WORDS, written.key(word, to))) {
                return to;
            }
        }
        long key = written.key(word);
        if (!standard.addListed(gap, StreetAddress.STREETS, key)
                && !standard.addListed(gap, StreetAddress.DIRECTIONS, key)
                && !standard.addListed(gap, ORDINALS, key)) {
            int kind = attachedKindLength(written, word);
            standard.begin(gap);
            standard.append(written.chars(), written.start(word), written.end(word) - kind);
            if (kind > 0) {
                standard.add(' ', "st");
            }
        }
        return word + 1;
    }

    /** German and Dutch write the word for street as one with the name. */
    private static int attachedKindLength(Words written, int word) {
        for (int i = 0; i < ATTACHED_KINDS.size(); i++) {
            String kind = ATTACHED_KINDS.get(i);
            if (written.length(word) > kind.length() && written.endsWith(word, kind)) {
                return kind.length();
            }
        }
        return 0;
    }

    @Override
    public long compare(Words a, Words b) {
        if (a.isUnspaced(0) || b.isUnspaced(0)) {
            return words.compare(a, b);
        }
        one.read(a);
        other.read(b);
        return compareHouses(a, b)
                | compareStreets(a, b)
                | Finding.DIRECTION_DIFFERENT.when(clash(a, one.direction, b, other.direction))
                | compareFlats(a, b);
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return finding == Finding.EXTENDED
                ? finding.say(a.text(one.house), b.text(other.house))
                : words.say(finding, a, b);
    }

    private long compareHouses(Words a, Words b) {
        if (one.house == NONE || other.house == NONE) {
            return 0;
        }
        if (!clash(a, one.house, b, other.house)) {
            return Finding.HOUSE_SAME.bit();
        }
        long apart = Math.abs(a.number(one.house) - b.number(other.house));
        return Finding.HOUSE_DIFFERENT.bit()
                | Finding.EXTENDED.when(
                        apart == 0 && span.of(a, one.house).sharesWholeStart(otherSpan.of(b, other.house)));
    }

    private long compareStreets(Words a, Words b) {
        if (one.street == 0 || other.street == 0) {
            return 0;
        }
        long found = words.compare(a, one.street, b, other.street);
        if (Finding.WORDS_MATCH.isIn(found) && words.isExact() && !clash(a, one.kind, b, other.kind)) {
            return Finding.STREET_SAME.bit();
        }
        span.of(a, WordMatch.first(one.street));
        otherSpan.of(b, WordMatch.first(other.street));
        boolean isSimilar = Finding.WORDS_MATCH.isIn(found)
                || Finding.WORDS_CONTAINED.isIn(found)
                || (Finding.NO_WORD_SHARED.isIn(found) && span.nests(otherSpan, SHORTEST_STEM));
        return (isSimilar ? Finding.STREET_SIMILAR : Finding.STREET_DIFFERENT).bit();
    }

    private long compareFlats(Words a, Words b) {
        if (one.flat == NONE || other.flat == NONE) {
            return Finding.FLAT_ON_ONE_SIDE.when(one.flat != other.flat);
        }
        return (clash(a, one.flat, b, other.flat) ? Finding.FLAT_DIFFERENT : Finding.FLAT_SAME).bit();
    }

    private static boolean clash(Words a, int inA, Words b, int inB) {
        return inA != NONE && inB != NONE && a.key(inA) != b.key(inB);
    }
}
