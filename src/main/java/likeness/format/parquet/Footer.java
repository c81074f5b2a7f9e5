package likeness.format.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;

/** The end of a Parquet file: its schema and the places of its columns, then their length, then "PAR1" again. */
final class Footer {
    static final byte[] MAGIC = "PAR1".getBytes(StandardCharsets.US_ASCII);

    private static final int TAIL_BYTES = Integer.BYTES + MAGIC.length;

    private Footer() {}

    static FileMetaData read(RandomAccessFile file) throws IOException {
        byte[] tail = bytesAt(file, file.length() - TAIL_BYTES, TAIL_BYTES);
        Damage.unless(Arrays.equals(tail, Integer.BYTES, TAIL_BYTES, MAGIC, 0, MAGIC.length));
        int length = BytesUtils.readIntLittleEndian(tail, 0);
        byte[] footer = bytesAt(file, file.length() - TAIL_BYTES - length, length);
        return Util.readFileMetaData(new ByteArrayInputStream(footer), length);
    }

    static void write(FileMetaData metadata, OutputStream out) throws IOException {
        ByteArrayOutputStream footer = new ByteArrayOutputStream();
        Util.writeFileMetaData(metadata, footer);
        footer.writeTo(out);
        BytesUtils.writeIntLittleEndian(out, footer.size());
        out.write(MAGIC);
    }

    /** The bytes at a place that the file names, which is checked before any memory is taken for them. */
    static byte[] bytesAt(RandomAccessFile file, long start, long length) throws IOException {
        Damage.unless(start >= 0 && length >= 0 && length <= file.length() - start);
        byte[] bytes = new byte[Math.toIntExact(length)];
        file.seek(start);
        file.readFully(bytes);
        return bytes;
    }
}
