package likeness.pairs;

/** Turns the sizes of consecutive lists into the places where they end. */
public final class PrefixSums {
    private PrefixSums() {}

    /** Replaces each number with the sum of those up to it. */
    public static void accumulate(int[] numbers) {
        for (int i = 1; i < numbers.length; i++) {
            numbers[i] += numbers[i - 1];
        }
    }
}
