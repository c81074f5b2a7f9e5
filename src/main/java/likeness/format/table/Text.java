package likeness.format.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import likeness.format.file.Origin;
import likeness.work.Work;

/** A file's characters, with a look at their start. Reading them reports progress and notices a cancellation. */
final class Text extends Reader {
    private static final int HEAD_LENGTH = 1 << 18;
    static final String BYTE_ORDER_MARK = "\ufeff";

    private final BufferedReader in;
    private final String head;
    private final boolean headIsWhole;
    private final String stage;
    private final double size;
    private final Work work;
    private long charsRead;

    Text(Origin origin, Layout layout, Work work) throws IOException {
        this.stage = "Reading " + origin.name();
        this.size = (double) origin.size();
        this.work = work;
        this.in = origin.text(layout.encoding());
        char[] start = new char[HEAD_LENGTH];
        try {
            in.mark(HEAD_LENGTH + 1);
            String first = new String(start, 0, org.apache.commons.io.IOUtils.read(in, start));
            in.reset();
            this.head = first.substring((int) in.skip(first.startsWith(BYTE_ORDER_MARK) ? 1 : 0));
            this.headIsWhole = first.length() < HEAD_LENGTH;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    String head() {
        return head;
    }

    /** Binary files and UTF-16 read as single bytes are full of NUL characters, which text hardly ever holds. */
    boolean looksBinary() {
        return head.chars().filter(c -> c == 0).count() > head.length() / 1000;
    }

    boolean headIsWhole() {
        return headIsWhole;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        work.report(stage, Math.min(1, charsRead / size));
        int count = in.read(buffer, offset, length);
        charsRead += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
