package likeness.learn.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.text.FoldedWords;

/**
 * What the values of the first 64 fields look like, as a bit for each field.
 *
 * @param wordy those whose values have no digits, such as names
 * @param birthDates dates that spread over a generation, which dates of orders and sign-ups do not
 */
record FieldShapes(long wordy, long birthDates, long emails) {
    private static final int SAMPLE = 1000;
    private static final double MOST = 0.8;
    private static final int GENERATION_YEARS = 25;
    private static final Pattern DATE = Pattern.compile("[12]\\d{3}\\W?[01]\\d\\W?[0-3]\\d");

    /** Profiles are numbered by a hash, so the first ones are a fair sample. */
    static FieldShapes of(Dataset dataset) {
        List<List<String>> values =
                Stream.<List<String>>generate(ArrayList::new).limit(Long.SIZE).toList();
        FieldValueCursor facts = new FieldValueCursor(dataset);
        for (int profile = 0; profile < Math.min(dataset.size(), SAMPLE); profile++) {
            for (facts.moveTo(profile); facts.next(); ) {
                if (facts.field() < Long.SIZE) {
                    values.get(facts.field()).add(facts.folded());
                }
            }
        }
        long emails = fieldsWhere(values, texts -> mostly(texts, text -> text.contains("@")));
        long wordy =
                fieldsWhere(values, texts -> mostly(texts, text -> text.chars().noneMatch(FoldedWords::isDigit)));
        return new FieldShapes(wordy & ~emails, fieldsWhere(values, FieldShapes::areBirthDates), emails);
    }

    private static long fieldsWhere(List<List<String>> values, Predicate<List<String>> test) {
        return IntStream.range(0, values.size())
                .filter(field -> test.test(values.get(field)))
                .mapToLong(field -> 1L << field)
                .sum();
    }

    private static boolean mostly(List<String> values, Predicate<String> test) {
        return values.stream().filter(test).count() > MOST * values.size();
    }

    private static boolean areBirthDates(List<String> values) {
        int[] years = values.stream()
                .filter(DATE.asMatchPredicate())
                .mapToInt(date -> Integer.parseInt(date, 0, 4, 10))
                .sorted()
                .toArray();
        return years.length > MOST * values.size()
                && years[years.length * 9 / 10] - years[years.length / 10] >= GENERATION_YEARS;
    }
}
