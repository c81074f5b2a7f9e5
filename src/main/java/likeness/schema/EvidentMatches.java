package likeness.schema;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.store.ProfileFile;
import likeness.text.Blanks;
import likeness.text.FoldedWords;
import likeness.text.Notation;

/**
 * Pairs of rows from two files that plainly describe the same thing, whatever the columns are called: they share a
 * value that each file has once, and a second that is not common. Columns that hold the same thing agree in such rows.
 */
final class EvidentMatches {
    private static final int MOST_TRIED = 2_000;
    private static final int SHARED_VALUES = 2;

    /** What abbreviations and dialling codes leave alone: the start of a word, and the end of a long number. */
    private static final Pattern STEM = Pattern.compile("(?<!\\p{L})\\p{L}{3,5}");

    private static final Pattern NUMBER_END = Pattern.compile("\\d{7}$");

    /** Of the matches that have both values, how many there are and in how many the values are alike. */
    record Agreement(int compared, int alike) {}

    private record Rows(int first, int second) {}

    private final ProfileFile first;
    private final ProfileFile second;
    private final List<Rows> matches;

    EvidentMatches(SketchedFile first, SketchedFile second) {
        this.first = first.file();
        this.second = second.file();
        Long2IntMap ofFirst = first.rowsOfLoneValues();
        Long2IntMap ofSecond = second.rowsOfLoneValues();
        this.matches = ofFirst.keySet()
                .longStream()
                .filter(ofSecond::containsKey)
                .sorted()
                .mapToObj(value -> new Rows(ofFirst.get(value), ofSecond.get(value)))
                .distinct()
                .limit(MOST_TRIED)
                .filter(rows -> {
                    LongSet shared = first.variedValues(rows.first());
                    shared.retainAll(second.variedValues(rows.second()));
                    return shared.size() >= SHARED_VALUES;
                })
                .toList();
    }

    /** Compares a column of the first file with one of the second, which is read in the given notation. */
    Agreement of(int firstColumn, int secondColumn, Notation secondNotation) {
        Notation firstNotation = first.uses().get(firstColumn).notation();
        int compared = 0;
        int alike = 0;
        for (Rows rows : matches) {
            Set<String> these = keys(first.table().cells(rows.first(), firstColumn), firstNotation);
            Set<String> those = keys(second.table().cells(rows.second(), secondColumn), secondNotation);
            compared += these.isEmpty() || those.isEmpty() ? 0 : 1;
            alike += Collections.disjoint(these, those) ? 0 : 1;
        }
        return new Agreement(compared, alike);
    }

    /** The values without their punctuation, and their lasting parts. */
    private static Set<String> keys(List<String> cells, Notation notation) {
        Set<String> keys = new HashSet<>();
        FoldedWords value = new FoldedWords();
        for (String cell : cells) {
            if (!Blanks.isBlank(cell)) {
                value.fold(notation.standard(cell));
                String whole = value.toString().replaceAll("[- ]", "");
                keys.add(whole);
                Stream.concat(
                                STEM.matcher(value.toString()).results(),
                                NUMBER_END.matcher(whole).results())
                        .forEach(part -> keys.add(part.group()));
            }
        }
        return keys;
    }
}
