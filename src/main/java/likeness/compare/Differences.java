package likeness.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.text.Folding;

/** Finds the parts of a text that another lacks. Case, accents, punctuation and the order of words do not count. */
public final class Differences {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

    private static final Pattern DIGITS = Pattern.compile("\\d{3,}");

    private static final int DATE_PARTS = 3;
    private static final int MONTH = 1;

    /** The characters from {@code start} up to {@code end}. */
    public record Span(int start, int end) {}

    private Differences() {}

    /** Each word that the other text lacks or, where that has a near copy of it, the letters that differ. */
    public static List<Span> of(String text, String other) {
        List<String> others = new ArrayList<>(
                WORD.matcher(other).results().map(MatchResult::group).toList());
        // A number may be written in groups on one side and run together on the other.
        String joined = String.join("", others);
        if (DIGITS.matcher(joined).matches()) {
            others.add(joined);
        }
        Set<String> folded = others.stream().map(Folding::fold).collect(Collectors.toSet());
        int runTogether = WORD.matcher(text)
                .results()
                .mapToInt(word -> word.group().length())
                .sum();
        return WORD.matcher(text)
                .results()
                .filter(word -> !folded.contains(Folding.fold(word.group())))
                .filter(word -> !(DIGITS.matcher(word.group()).matches()
                        && joined.length() == runTogether
                        && joined.contains(word.group())))
                .map(word -> others.stream()
                        .flatMap(near -> changedPart(word, near).stream())
                        .min(Comparator.comparingInt(span -> span.end() - span.start()))
                        .orElse(new Span(word.start(), word.end())))
                .toList();
    }

    /** The same for two dates, however each is spelt. Takes the text, and both dates as 1971-06-24. */
    static List<Span> ofDate(String text, String date, String otherDate) {
        String[] parts = date.split("\\D", -1);
        String[] others = otherDate.split("\\D", -1);
        Set<Integer> differing = IntStream.range(0, DATE_PARTS)
                .filter(part -> !parts[part].equals(others[part]))
                .boxed()
                .collect(Collectors.toSet());
        return WORD.matcher(text)
                .results()
                .filter(word -> Character.isLetter(word.group().charAt(0))
                        ? differing.contains(MONTH)
                        : differing.stream().anyMatch(part -> isPart(word.group(), parts[part])))
                .map(word -> new Span(word.start(), word.end()))
                .toList();
    }

    /** A day or a month may lack its zero, and a year its century. */
    private static boolean isPart(String word, String part) {
        return part.equals(word) || part.equals("0" + word) || (word.length() == 2 && part.endsWith(word));
    }

    /** What is left of the word without the start and end that it shares, if those are most of both words. */
    private static Optional<Span> changedPart(MatchResult found, String near) {
        int[] word = found.group().codePoints().map(Character::toLowerCase).toArray();
        int[] other = near.codePoints().map(Character::toLowerCase).toArray();
        int shorter = Math.min(word.length, other.length);
        int head = 0;
        while (head < shorter && word[head] == other[head]) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && word[word.length - 1 - tail] == other[other.length - 1 - tail]) {
            tail++;
        }
        if (2 * (head + tail) < Math.max(word.length, other.length)) {
            return Optional.empty();
        }
        return Optional.of(new Span(
                found.start() + found.group().offsetByCodePoints(0, head),
                found.start() + found.group().offsetByCodePoints(0, word.length - tail)));
    }
}
