package likeness.compare.types;

/** Tells whether a name is made of the initials of another. */
final class Acronyms {
    private static final int LONGEST = 8;

    private Acronyms() {}

    /** Of the words before these ends. Small words such as "of" may give a letter or not. */
    static boolean relate(Words a, int endOfA, Words b, int endOfB) {
        return spells(a, endOfA, b, endOfB) || spells(b, endOfB, a, endOfA);
    }

    private static boolean spells(Words acronym, int acronymEnd, Words name, int nameEnd) {
        int letters = acronym.start(acronymEnd);
        boolean isOneWord = acronymEnd == 1 || acronymEnd == letters;
        if (!isOneWord || letters < 2 || letters > Math.min(LONGEST, nameEnd)) {
            return false;
        }
        int spelt = 0;
        for (int word = 0; word < nameEnd; word++) {
            if (spelt < letters && name.first(word) == acronym.chars()[spelt]) {
                spelt++;
            } else if (WordMatch.withoutStopWords(name, 1L << word) != 0) {
                return false;
            }
        }
        return spelt == letters;
    }
}
