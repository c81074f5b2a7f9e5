package likeness.learn.evidence;

/** Of the pairs that either agree or clash on each of two fields: how many clash on both, on one alone, and on neither. */
record Clashes(int both, int firstAlone, int secondAlone, int neither) {
    /** Counts among the pairs at these indexes. Takes each field as its bit. */
    static Clashes count(Resemblance resemblance, int[] pairs, long first, long second) {
        int[] counts = new int[4];
        for (int i : pairs) {
            long clashes = resemblance.clashes()[i];
            if (((resemblance.agreements()[i] | clashes) & (first | second)) == (first | second)) {
                counts[Long.bitCount(clashes & first) + 2 * Long.bitCount(clashes & second)]++;
            }
        }
        return new Clashes(counts[3], counts[1], counts[2], counts[0]);
    }

    int compared() {
        return both + firstAlone + secondAlone + neither;
    }
}
