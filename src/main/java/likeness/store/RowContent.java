package likeness.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import likeness.text.FoldedWords;
import likeness.text.Folding;

/** Spells out a file's rows so that two give the same text exactly when they are identical. Serves one thread. */
final class RowContent {
    private final ProfileFile file;
    private final List<String> fieldKeys;
    private final RowValues values = new RowValues();
    private final FoldedWords words = new FoldedWords();

    RowContent(ProfileFile file) {
        this.file = file;
        this.fieldKeys =
                file.uses().stream().map(use -> Folding.nameKey(use.field())).toList();
    }

    String of(int row) {
        List<String> lines = new ArrayList<>();
        for (values.moveTo(file, row); values.next(); ) {
            values.foldInto(words);
            lines.add(fieldKeys.get(values.column()) + ' ' + words.joined());
        }
        Collections.sort(lines);
        return String.join("\n", lines);
    }
}
