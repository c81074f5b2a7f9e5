package likeness.format.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.format.Encoding;

/**
 * Checks the counts inside a delta-encoded page. The library's decoders take memory by them unchecked, so one damaged
 * byte could cost gigabytes.
 */
final class DeltaCheck {
    private static final int LARGEST_BLOCK = 1 << 16;

    private DeltaCheck() {}

    static void check(ByteBuffer page, Encoding encoding, int values) throws IOException {
        if (encoding == Encoding.DELTA_BINARY_PACKED || encoding == Encoding.DELTA_LENGTH_BYTE_ARRAY) {
            checkHeader(page.slice(), values);
        } else if (encoding == Encoding.DELTA_BYTE_ARRAY) {
            // Each value is a prefix of the one before it and a suffix, so neither is longer than the page.
            ByteBufferInputStream in = ByteBufferInputStream.wrap(page.slice());
            for (int list = 0; list < 2; list++) {
                checkHeader(page.slice().position((int) in.position()), values);
                ValuesReader lengths = new DeltaBinaryPackingValuesReader();
                lengths.initFromPage(values, in);
                for (int i = 0; i < values; i++) {
                    Damage.unless(Integer.toUnsignedLong(lengths.readInteger()) <= page.remaining());
                }
            }
        }
    }

    private static void checkHeader(ByteBuffer header, int values) {
        long blockSize = RunLengths.varint(header);
        long miniblocks = RunLengths.varint(header);
        long count = RunLengths.varint(header);
        Damage.unless(blockSize <= LARGEST_BLOCK && miniblocks <= blockSize && count == values);
    }
}
