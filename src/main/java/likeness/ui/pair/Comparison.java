package likeness.ui.pair;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import likeness.chart.draw.Numerals;
import likeness.compare.Differences;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.store.Profile;
import likeness.text.FoldedWords;

/** Two profiles field by field, in the order of their columns, the one that comes first in the files on the left. */
public record Comparison(Profile left, Profile right, List<Row> rows) {
    private static final int LONGEST_TEXT = 1000;
    private static final int LONGEST_VALUE = 300;

    /** With more rows than this, those that have something to compare come first. */
    private static final int ROWS_AT_A_GLANCE = 12;

    /** How a field's values compare. */
    enum Verdict {
        EQUAL,
        UNEQUAL,
        ONE_SIDED
    }

    /** One profile's values under a field, with the parts to highlight. */
    record Side(String text, List<Differences.Span> marked) {}

    record Row(String field, Verdict verdict, Side left, Side right) {
        /** A long text goes last, where it pushes no short value out of view. */
        boolean isProse() {
            return Math.max(left.text().length(), right.text().length()) > LONGEST_VALUE;
        }
    }

    public static Comparison of(Dataset dataset, long pair) {
        int[] profiles = {Pair.left(pair), Pair.right(pair)};
        boolean isSwapped = dataset.fileOf(profiles[0]) == dataset.fileOf(profiles[1])
                ? dataset.rowOf(profiles[0]) > dataset.rowOf(profiles[1])
                : dataset.fileOf(profiles[0]) > dataset.fileOf(profiles[1]);
        return of(dataset, dataset.profile(profiles[isSwapped ? 1 : 0]), dataset.profile(profiles[isSwapped ? 0 : 1]));
    }

    /** One profile, with nothing beside it. */
    public static Comparison alone(Dataset dataset, int profile) {
        return of(dataset, dataset.profile(profile), new Profile(profile, "", "", List.of()));
    }

    public long pair() {
        return Pair.of(left.index(), right.index());
    }

    private static Comparison of(Dataset dataset, Profile left, Profile right) {
        Map<String, LongSet> leftValues = standardValues(dataset, left.index());
        Map<String, LongSet> rightValues = standardValues(dataset, right.index());
        List<Row> rows = new ArrayList<>();
        for (String field : dataset.fieldsInColumnOrder()) {
            String first = text(left, field);
            String second = text(right, field);
            if (!first.isEmpty() || !second.isEmpty()) {
                Verdict verdict = first.isEmpty() || second.isEmpty()
                        ? Verdict.ONE_SIDED
                        : Objects.equals(leftValues.get(field), rightValues.get(field))
                                ? Verdict.EQUAL
                                : Verdict.UNEQUAL;
                rows.add(new Row(field, verdict, side(first, second, verdict), side(second, first, verdict)));
            }
        }
        if (rows.size() > ROWS_AT_A_GLANCE) {
            rows.sort(Comparator.comparing(row -> row.verdict() == Verdict.ONE_SIDED));
        }
        rows.sort(Comparator.comparing(Row::isProse));
        return new Comparison(left, right, rows);
    }

    private static Side side(String text, String other, Verdict verdict) {
        return new Side(text, verdict == Verdict.UNEQUAL ? Differences.of(text, other) : List.of());
    }

    private static String text(Profile profile, String field) {
        return Numerals.shorten(
                profile.values(field).stream().map(String::strip).collect(Collectors.joining(" · ")), LONGEST_TEXT);
    }

    /** The profile's values as the models read them, so that two spellings of a date or phone number are equal. */
    static Map<String, LongSet> standardValues(Dataset dataset, int profile) {
        Map<String, LongSet> values = new HashMap<>();
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        FoldedWords words = new FoldedWords();
        for (cursor.moveTo(profile); cursor.next(); ) {
            cursor.foldInto(words);
            values.computeIfAbsent(dataset.fields().get(cursor.field()), unused -> new LongOpenHashSet())
                    .add(words.hash());
        }
        return values;
    }
}
