package likeness.store;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.text.FoldedWords;
import likeness.text.Signs;
import likeness.work.Work;

/** Finds the profiles whose cells hold every word of a query, whatever their case, accents and punctuation. */
public final class ProfileSearch {
    private static final int ROWS_PER_TASK = 8_192;

    private final List<String> words;
    private final CellCursor cells = new CellCursor();
    private final FoldedWords folded = new FoldedWords();
    private final StringBuilder text = new StringBuilder();

    private ProfileSearch(String query) {
        words = Arrays.stream(query.strip().split("\\s+"))
                .map(word -> {
                    folded.fold(word);
                    text.setLength(0);
                    append();
                    return text.toString();
                })
                .toList();
    }

    /** The profiles' numbers, in the order of the files. An empty query finds them all. */
    public static int[] find(Dataset dataset, String query, Work work) {
        return IntStream.range(0, dataset.files().size())
                .flatMap(
                        file -> Arrays.stream(findRows(dataset.files().get(file).table(), query, work))
                                .map(row -> dataset.profileAt(file, row)))
                .toArray();
    }

    public static int[] findRows(Table table, String query, Work work) {
        return work
                .mapRanges("Searching", table.size(), ROWS_PER_TASK, (from, to) -> {
                    ProfileSearch search = new ProfileSearch(query);
                    return IntStream.range(from, to)
                            .filter(row -> query.isBlank() || search.matches(table, row))
                            .toArray();
                })
                .stream()
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    private boolean matches(Table table, int row) {
        text.setLength(0);
        for (cells.moveTo(table, row); cells.next(); ) {
            folded.fold(cells.bytes(), cells.offset(), cells.length());
            append();
            text.append('\n');
        }
        for (String word : words) {
            if (text.indexOf(word) < 0) {
                return false;
            }
        }
        return true;
    }

    private void append() {
        for (int i = 0; i < folded.length(); i++) {
            char c = folded.chars()[i];
            if (!FoldedWords.isSeparator(c) && !Signs.isSign(c) && c != '.') {
                text.append(c);
            }
        }
    }
}
