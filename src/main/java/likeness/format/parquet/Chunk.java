package likeness.format.parquet;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** The bytes of one column in one row group, read and decompressed a page at a time. */
final class Chunk {
    static final Set<CompressionCodec> CODECS = Set.of(
            CompressionCodec.UNCOMPRESSED,
            CompressionCodec.SNAPPY,
            CompressionCodec.GZIP,
            CompressionCodec.ZSTD,
            CompressionCodec.LZ4_RAW);

    /** Enough for most pages' headers. */
    private static final int BUFFER_BYTES = 512;

    private final CompressionCodec codec;
    private final long size;
    private final InputStream in;
    private final Allowance allowance;
    private ByteBuffer page = ByteBuffer.allocate(0);

    Chunk(FileChannel file, ColumnMetaData metadata, Allowance allowance) throws IOException {
        boolean startsWithDictionary =
                metadata.dictionary_page_offset > 0 && metadata.dictionary_page_offset < metadata.data_page_offset;
        long start = startsWithDictionary ? metadata.dictionary_page_offset : metadata.data_page_offset;
        this.codec = metadata.codec;
        this.size = metadata.total_compressed_size;
        this.in = new BufferedInputStream(new FileRange(file, start, size), BUFFER_BYTES);
        this.allowance = allowance;
    }

    /** Moves to the next page, and checks it if it has a checksum. */
    PageHeader nextPage() throws IOException {
        PageHeader header = Util.readPageHeader(in);
        int length = header.compressed_page_size;
        Damage.unless(length <= size);
        allowance.spend(length);
        byte[] bytes = page.capacity() >= length ? page.array() : new byte[length];
        Damage.unless(in.readNBytes(bytes, 0, length) == length);
        page = ByteBuffer.wrap(bytes, 0, length);
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, length);
            Damage.unless((int) checksum.getValue() == header.crc);
        }
        return header;
    }

    /** The page's next bytes as they are. */
    ByteBuffer take(int length) {
        Damage.unless(length <= page.remaining());
        byte[] bytes = new byte[length];
        page.get(bytes);
        return ByteBuffer.wrap(bytes);
    }

    /** The rest of the page, which has this length once it is decompressed. */
    ByteBuffer unpackRest(int length) throws IOException {
        if (codec == CompressionCodec.UNCOMPRESSED || !page.hasRemaining()) {
            return take(page.remaining());
        }
        allowance.spend(length);
        byte[] plain = new byte[length];
        Damage.unless(decompress(page.array(), page.position(), page.remaining(), plain) == length);
        return ByteBuffer.wrap(plain);
    }

    private long decompress(byte[] packed, int start, int count, byte[] plain) throws IOException {
        return switch (codec) {
            case SNAPPY -> new SnappyDecompressor().decompress(packed, start, count, plain, 0, plain.length);
            case LZ4_RAW -> new Lz4Decompressor().decompress(packed, start, count, plain, 0, plain.length);
            case ZSTD -> Zstd.decompressByteArray(plain, 0, plain.length, packed, start, count);
            default -> gunzip(new ByteArrayInputStream(packed, start, count), plain);
        };
    }

    private static int gunzip(InputStream packed, byte[] plain) throws IOException {
        try (InputStream in = new GZIPInputStream(packed, 1 << 16)) {
            int length = in.readNBytes(plain, 0, plain.length);
            // Reading on to the end has the checksum checked.
            Damage.unless(in.read() < 0);
            return length;
        }
    }
}
