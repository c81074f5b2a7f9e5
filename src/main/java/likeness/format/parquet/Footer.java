package likeness.format.parquet;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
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

    static FileMetaData read(FileChannel file) throws IOException {
        byte[] tail = new FileRange(file, file.size() - TAIL_BYTES, TAIL_BYTES).readAllBytes();
        Damage.unless(Arrays.equals(tail, Integer.BYTES, TAIL_BYTES, MAGIC, 0, MAGIC.length));
        int length = BytesUtils.readIntLittleEndian(tail, 0);
        InputStream footer = new FileRange(file, file.size() - TAIL_BYTES - length, length);
        return Util.readFileMetaData(new BufferedInputStream(footer), length);
    }

    static void write(FileMetaData metadata, OutputStream out) throws IOException {
        ByteArrayOutputStream footer = new ByteArrayOutputStream();
        Util.writeFileMetaData(metadata, footer);
        footer.writeTo(out);
        BytesUtils.writeIntLittleEndian(out, footer.size());
        out.write(MAGIC);
    }
}
