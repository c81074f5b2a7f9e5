package likeness.compare.types;

import likeness.text.WordList;

/** The parts of an address in standard form. A part that is one word is its index, or {@link #NONE}. */
final class StreetAddress {
    static final int NONE = -1;
    static final String FLAT = "apt";
    static final WordList STREETS = WordList.load("streets");
    static final WordList DIRECTIONS = WordList.load("directions");

    int house;
    int flat;
    int kind;
    int direction;

    /** The words of the street's own name, as a set. */
    long street;

    void read(Words address) {
        int end = address.count();
        flat = end > 1 && address.is(end - 2, FLAT) ? end - 1 : NONE;
        end -= flat == NONE ? 0 : 2;
        house = findHouse(address, end);
        int from = house + 1;
        int to = Math.min(address.find(',', from + 1), end);
        boolean isNumberLast = house > 0
                && !address.follows(house, ',')
                && (from == end || address.follows(from, ',') || address.isDigits(from));
        if (isNumberLast) {
            to = house;
            from = house - 1;
            while (from > 0 && !address.follows(from, ',')) {
                from--;
            }
        }
        readStreet(address, from, to);
    }

    private static int findHouse(Words address, int end) {
        for (int word = 0; word < end; word++) {
            int digits = address.leadingDigits(word);
            // Two letters after the digits make an ordinal, as in 5th Ave.
            if (digits > 0 && address.length(word) - digits < 2 && !(word > 0 && address.is(word - 1, "fl"))) {
                return word;
            }
        }
        return NONE;
    }

    private void readStreet(Words address, int from, int to) {
        kind = NONE;
        direction = NONE;
        street = 0;
        for (int word = from; word < to; word++) {
            if (address.length(word) <= 2 && DIRECTIONS.contains(address.key(word))) {
                direction = direction == NONE ? word : direction;
            } else if (kind != NONE) {
                break;
            } else if (street != 0 && STREETS.contains(address.key(word)) && !isKind(address, word + 1, to)) {
                kind = word;
            } else if (!(word == house + 1 && address.isJoined(word) && address.isDigits(word))) {
                street |= 1L << word;
            }
        }
    }

    private static boolean isKind(Words address, int word, int end) {
        return word < end && STREETS.contains(address.key(word));
    }
}
