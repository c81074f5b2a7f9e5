package likeness.training.evidence;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.ValueCursor;
import likeness.profile.FoldedWords;

/**
 * What the values of the first 64 labels look like, as a bit for each label.
 *
 * @param wordy those whose values have no digits, such as names
 * @param birthDates dates that spread over a generation, which dates of orders and sign-ups do not
 */
record LabelShapes(long wordy, long birthDates) {
    private static final int SAMPLE = 2000;
    private static final double MOST = 0.8;
    private static final int GENERATION_YEARS = 25;
    private static final Pattern DATE = Pattern.compile("[12]\\d{3}[01]\\d[0-3]\\d");

    /** Profiles are numbered by a hash, so the first ones are a fair sample. */
    static LabelShapes of(PreparedProfiles profiles) {
        List<List<String>> values =
                Stream.<List<String>>generate(ArrayList::new).limit(Long.SIZE).toList();
        ValueCursor value = new ValueCursor();
        for (int profile = 0; profile < Math.min(profiles.size(), SAMPLE); profile++) {
            for (value.moveTo(profiles, profile); value.label() < Long.SIZE; value.next()) {
                values.get(value.label())
                        .add(new String(value.text(), value.start(), value.length(), StandardCharsets.ISO_8859_1));
            }
        }
        long wordy = 0;
        long birthDates = 0;
        for (int label = 0; label < Long.SIZE; label++) {
            wordy |= areWordy(values.get(label)) ? 1L << label : 0;
            birthDates |= areBirthDates(values.get(label)) ? 1L << label : 0;
        }
        return new LabelShapes(wordy, birthDates);
    }

    private static boolean areWordy(List<String> values) {
        return values.stream()
                        .filter(text -> text.chars().noneMatch(FoldedWords::isDigit))
                        .count()
                > MOST * values.size();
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
