package likeness.format.table;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import likeness.format.file.Decoding;
import likeness.format.file.Origin;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** A file that is being read. The readers that look at it share its first bytes and its text, which is decoded once. */
final class OpenFile implements Closeable {
    private static final int MAGIC_BYTES = 8_000;

    /** The byte-order marks of UTF-16 and UTF-32. */
    private static final List<String> WIDE_MARKS = List.of("\u00ff\u00fe", "\u00fe\u00ff", "\0\0\u00fe\u00ff");

    private final Origin origin;
    private final Layout layout;
    private final Work work;
    private final String magic;
    private @Nullable Text text;

    OpenFile(Origin origin, Layout layout, Work work) throws IOException {
        this.origin = origin;
        this.layout = layout;
        this.work = work;
        try (InputStream in = origin.bytes()) {
            this.magic = new String(in.readNBytes(MAGIC_BYTES), StandardCharsets.ISO_8859_1);
        }
    }

    Origin origin() {
        return origin;
    }

    String name() {
        return origin.name();
    }

    /** As the user asked for it. */
    Layout layout() {
        return layout;
    }

    Work work() {
        return work;
    }

    /** Whether the file starts with the bytes, which are given as a character each. */
    boolean startsWith(String bytes) {
        return magic.startsWith(bytes);
    }

    /** Binary files, and UTF-16 with nothing to tell so, are full of NUL bytes, which text hardly ever holds. */
    boolean isText() {
        return !layout.encoding().isEmpty()
                || WIDE_MARKS.stream().anyMatch(this::startsWith)
                || magic.chars().filter(c -> c == 0).count() <= 1 + magic.length() / 1000;
    }

    /** The file's characters, opened at the first call. A file of nothing but white space is refused. */
    Text text() throws IOException {
        if (text == null) {
            text = new Text(Decoding.of(origin, layout.encoding()), work);
        }
        if (text.head().isBlank()) {
            throw new InputException(name() + " is empty.");
        }
        return text;
    }

    /** The characters once more, for a second pass. The caller closes them. */
    Text textFromStart() throws IOException {
        return new Text(text().decoding(), work);
    }

    /** The table, with a word on the encoding if that was a guess. */
    ReadTable withEncodingNamed(ReadTable read) throws IOException {
        return text == null || !layout.encoding().isEmpty()
                ? read
                : read.withDoubts(text.decoding().doubt().stream().toList());
    }

    @Override
    public void close() throws IOException {
        if (text != null) {
            text.close();
        }
    }
}
