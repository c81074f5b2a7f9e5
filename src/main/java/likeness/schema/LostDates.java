package likeness.schema;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.store.ProfileFile;
import likeness.text.Blanks;
import likeness.text.Folding;
import likeness.text.Notation;
import likeness.text.NotationGuess;
import likeness.work.Work;

/** Finds the columns of a spreadsheet's day numbers that only another file shows to be dates. */
public final class LostDates {
    private static final int ROWS_TRIED = 200;

    private LostDates() {}

    /**
     * The file's columns of plain numbers that have the field of another file's dates or, read as day numbers, give
     * those dates in the rows that evidently match.
     */
    public static int[] in(ProfileFile file, List<ProfileFile> files, Work work) {
        List<ProfileFile> withMoreDates = files.stream()
                .filter(other -> dates(other).count() > dates(file).count())
                .toList();
        int[] numbers = withMoreDates.isEmpty() ? new int[0] : numbers(file);
        if (numbers.length == 0) {
            return numbers;
        }
        return withMoreDates.stream()
                .flatMapToInt(other -> shownBy(other, file, numbers, work))
                .distinct()
                .toArray();
    }

    private static IntStream shownBy(ProfileFile other, ProfileFile file, int[] numbers, Work work) {
        List<SketchedFile> both = SketchedFile.of(List.of(other, file), work);
        EvidentMatches matches = new EvidentMatches(both.get(0), both.get(1));
        return Arrays.stream(numbers)
                .filter(column -> dates(other).anyMatch(date -> {
                    EvidentMatches.Agreement agreement = matches.of(date, column, Notation.DAY_NUMBER);
                    return 2 * agreement.alike() > agreement.compared()
                            || nameKey(other, date).equals(nameKey(file, column));
                }));
    }

    private static IntStream dates(ProfileFile file) {
        return Arrays.stream(file.fieldColumns())
                .filter(column -> file.uses().get(column).notation().isDate());
    }

    private static int[] numbers(ProfileFile file) {
        int[] rows = file.table().sample(ROWS_TRIED);
        return Arrays.stream(file.fieldColumns())
                .filter(column -> !file.uses().get(column).notation().isDate())
                .filter(column -> NotationGuess.mayCountDays(Arrays.stream(rows)
                        .mapToObj(row -> file.table().cell(row, column).strip())
                        .filter(value -> !Blanks.isBlank(value))
                        .toList()))
                .toArray();
    }

    private static String nameKey(ProfileFile file, int column) {
        return Folding.nameKey(file.uses().get(column).field());
    }
}
