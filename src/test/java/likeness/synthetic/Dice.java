package likeness.synthetic;

import it.unimi.dsi.fastutil.HashCommon;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded random draws. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(HashCommon.murmurHash3(seed));
    }

    /** Dice that always roll the same for one seed and key, so that nothing need be remembered. */
    static Dice keyed(long seed, String key, int index) {
        return new Dice(HashCommon.murmurHash3(HashCommon.murmurHash3(seed) + key.hashCode()) + index);
    }

    long seed() {
        return random.nextLong();
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** A whole number from low to high, both included. */
    int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    double uniform(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    /** A number whose every order of magnitude is as likely as the next. */
    double scale(double low, double high) {
        return low * StrictMath.pow(high / low, random.nextDouble());
    }

    /** A rank below size, as likely as 1 / (rank + flatness): the Zipf-Mandelbrot law. */
    int zipf(int size, double flatness) {
        return Math.min(size - 1, (int) (scale(flatness, size + flatness) - flatness));
    }

    <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    /** Picks early options more often than late ones. */
    <T> T favour(List<T> options) {
        return options.get(zipf(options.size(), 1 + options.size() / 15.0));
    }

    String oneOf(String... options) {
        return options[below(options.length)];
    }

    double level(double... options) {
        return options[below(options.length)];
    }

    /** An index, each as likely as its weight. */
    int weighted(double[] weights) {
        double left = uniform(0, Arrays.stream(weights).sum());
        int index = 0;
        while (index < weights.length - 1 && left >= weights[index]) {
            left -= weights[index++];
        }
        return index;
    }

    /** Keeps each option with the given probability. */
    <T> List<T> some(double probability, List<T> options) {
        return options.stream().filter(option -> chance(probability)).toList();
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int i = result.size() - 1; i > 0; i--) {
            Collections.swap(result, i, below(i + 1));
        }
        return result;
    }

    LocalDate date(int firstYear, int lastYear) {
        return LocalDate.ofYearDay(between(firstYear, lastYear), between(1, 365));
    }
}
