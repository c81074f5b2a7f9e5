package likeness.format.file;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** The content of a gzipped file, up to a limit on what it unpacks to. */
public final class Gzip extends GZIPInputStream {
    /** Tables compress about 5 to 1. A far higher ratio is a bomb, which would fill the memory. */
    private static final int MOST_COMPRESSION = 200;

    private static final long ALWAYS_UNPACKED = 20_000_000;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String DAMAGED = "it is a damaged gzip file, or was cut short. Copy or compress it again";

    private final String name;
    private final long limit;
    private long unpacked;

    private Gzip(InputStream packed, Origin file) throws IOException {
        super(packed, BUFFER_BYTES);
        this.name = file.name();
        this.limit = Math.max(ALWAYS_UNPACKED, MOST_COMPRESSION * file.size());
    }

    /** The content gzipped, or else as it is. */
    public static SafeFile.Content packingIf(boolean packs, SafeFile.Content content) {
        return !packs
                ? content
                : out -> {
                    try (OutputStream packed = new GZIPOutputStream(out, BUFFER_BYTES)) {
                        content.writeTo(packed);
                    }
                };
    }

    /** The file's bytes, unpacked if they start as gzip does. */
    static InputStream unpackIfPacked(Origin file) throws IOException {
        InputStream in = new BufferedInputStream(file.stored());
        try {
            in.mark(2);
            boolean isPacked = (in.read() | in.read() << Byte.SIZE) == GZIP_MAGIC;
            in.reset();
            return isPacked ? new Gzip(in, file) : in;
        } catch (IOException e) {
            in.close();
            throw e instanceof ZipException || e instanceof EOFException ? new IOException(DAMAGED, e) : e;
        }
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
            int count = super.read(buffer, offset, length);
            unpacked += Math.max(0, count);
            if (unpacked > limit) {
                throw Limits.unpacksTooFar(name, limit);
            }
            return count;
        } catch (ZipException | EOFException e) {
            throw new IOException(DAMAGED, e);
        }
    }
}
