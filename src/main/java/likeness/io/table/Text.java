package likeness.io.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import likeness.work.Work;

/** A file's characters, with a look at their start. Reading them reports progress and notices a cancellation. */
final class Text extends Reader {
    private static final int HEAD_LENGTH = 1 << 18;

    private final BufferedReader in;
    private final String head;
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
            this.head = new String(start, 0, org.apache.commons.io.IOUtils.read(in, start));
            in.reset();
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    String head() {
        return head;
    }

    boolean headIsWhole() {
        return head.length() < HEAD_LENGTH;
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
