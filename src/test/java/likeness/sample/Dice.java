package likeness.sample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Seeded choices. {@link Random}'s sequence is specified, so the samples come out the same on every Java. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        // Neighbouring seeds would otherwise start with nearly the same number.
        random = new Random(it.unimi.dsi.fastutil.HashCommon.murmurHash3(seed));
    }

    boolean chance(double share) {
        return random.nextDouble() < share;
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** Earlier options are more likely, as with real names, towns and tastes. */
    <T> T popular(List<T> options) {
        double draw = random.nextDouble();
        return options.get((int) (options.size() * draw * (0.25 + 0.75 * draw)));
    }

    List<String> severalPopular(List<String> options, int count) {
        Set<String> drawn = new LinkedHashSet<>();
        while (drawn.size() < Math.min(count, options.size())) {
            drawn.add(popular(options));
        }
        return List.copyOf(drawn);
    }

    /** A factor around 1 with a long upper tail. */
    double spread(double sigma) {
        return StrictMath.exp(sigma * random.nextGaussian());
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    /** The text with one letter dropped, doubled or swapped with the next. */
    String typo(String text) {
        if (text.length() < 4) {
            return text;
        }
        int at = between(1, text.length() - 2);
        String middle =
                switch (between(0, 2)) {
                    case 0 -> "" + text.charAt(at + 1);
                    case 1 -> "" + text.charAt(at) + text.charAt(at) + text.charAt(at + 1);
                    default -> "" + text.charAt(at + 1) + text.charAt(at);
                };
        return text.substring(0, at) + middle + text.substring(at + 2);
    }
}
