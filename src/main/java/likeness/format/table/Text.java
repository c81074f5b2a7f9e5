package likeness.format.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import likeness.format.file.Decoding;
import likeness.format.file.Origin;
import likeness.work.Work;

/** A file's characters, with a look at their start. Reading them reports progress and notices a cancellation. */
final class Text extends Reader {
    private static final int HEAD_LENGTH = 1 << 18;
    static final String BYTE_ORDER_MARK = "\ufeff";

    private final Decoding decoding;
    private final BufferedReader in;
    private final String head;
    private final boolean headIsWhole;
    private final String stage;
    private final double size;
    private final Work work;
    private long charsRead;

    Text(Decoding decoding, Work work) throws IOException {
        Origin origin = decoding.origin();
        this.decoding = decoding;
        this.stage = "Reading " + origin.name();
        this.size = (double) origin.size();
        this.work = work;
        this.in = decoding.reader();
        try {
            in.mark(HEAD_LENGTH + 1);
            String first = readHead(in);
            in.reset();
            this.head = first.substring((int) in.skip(first.startsWith(BYTE_ORDER_MARK) ? 1 : 0));
            this.headIsWhole = first.length() < HEAD_LENGTH;
        } catch (IOException e) {
            in.close();
            if (e instanceof CharacterCodingException) {
                throw decoding.refusal();
            }
            throw e;
        }
    }

    private static String readHead(Reader in) throws IOException {
        CharBuffer head = CharBuffer.allocate(HEAD_LENGTH);
        while (head.hasRemaining() && in.read(head) >= 0) {
            // One read may give less than there is.
        }
        return head.flip().toString();
    }

    String head() {
        return head;
    }

    Decoding decoding() {
        return decoding;
    }

    boolean headIsWhole() {
        return headIsWhole;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        work.report(stage, Math.min(1, charsRead / size));
        try {
            int count = in.read(buffer, offset, length);
            charsRead += count;
            return count;
        } catch (CharacterCodingException e) {
            throw decoding.refusal();
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
