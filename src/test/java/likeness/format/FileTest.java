package likeness.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.Source;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.store.Table;
import likeness.text.Folding;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that write small files and read them back. */
public abstract class FileTest {
    protected final Work work = Work.onThreads(1);

    @TempDir
    protected Path folder;

    protected Path file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    protected Path file(String name, byte[] bytes) {
        try {
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected OpenedData open(Path... files) {
        return OpenedData.read(Arrays.stream(files).map(DataFile::of).toList(), work);
    }

    protected OpenedData open(String text) {
        return open(file("people.csv", text));
    }

    /** Each profile in file order, as "id: field=value, ...", with the values as models see them. */
    protected static List<String> profiles(OpenedData data) {
        Dataset dataset = data.dataset();
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        return IntStream.range(0, dataset.size())
                .map(dataset::inFileOrder)
                .mapToObj(profile -> {
                    List<String> values = new ArrayList<>();
                    for (cursor.moveTo(profile); cursor.next(); ) {
                        values.add(Folding.nameKey(dataset.fields().get(cursor.field())) + "=" + cursor.folded());
                    }
                    Collections.sort(values);
                    return dataset.id(profile) + ": " + String.join(", ", values);
                })
                .toList();
    }

    protected List<String> cells(Path file) {
        return cells(FileSource.of(file));
    }

    /** Each row as "column=cell, ...", exactly as it was read. */
    protected List<String> cells(Source source) {
        Table table = source.read(Layout.AUTO, work).table();
        CellCursor cursor = new CellCursor();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            List<String> cells = new ArrayList<>();
            for (cursor.moveTo(table, row); cursor.next(); ) {
                cells.add(table.columns().get(cursor.column()) + "=" + cursor.text());
            }
            rows.add(String.join(", ", cells));
        }
        return rows;
    }

    protected static void assertRefused(org.assertj.core.api.ThrowableAssert.ThrowingCallable action, String... parts) {
        assertThatThrownBy(action).isInstanceOf(InputException.class).hasMessageContainingAll(parts);
    }
}
