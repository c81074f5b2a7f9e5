package likeness.format.parquet;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import likeness.text.Wording;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;

/** The pages of one column in one row group, each checked, decompressed and decoded when it is asked for. */
final class Pages {
    static final Set<CompressionCodec> CODECS = Set.of(
            CompressionCodec.UNCOMPRESSED,
            CompressionCodec.SNAPPY,
            CompressionCodec.GZIP,
            CompressionCodec.ZSTD,
            CompressionCodec.LZ4_RAW);

    private final byte[] chunk;
    private final ColumnMetaData metadata;
    private final ColumnDescriptor column;
    private final Allowance allowance;
    private final ValueDecoder decoder;
    private Texts dictionary = Texts.NONE;
    private int position;
    private long unread;

    Pages(byte[] chunk, ColumnMetaData metadata, Leaf leaf, String file, Allowance allowance) {
        this.chunk = chunk;
        this.metadata = metadata;
        this.column = leaf.descriptor();
        this.allowance = allowance;
        this.decoder = new ValueDecoder(leaf, file + ", column " + Wording.quote(leaf.name()), allowance);
        this.unread = metadata.num_values;
    }

    boolean hasNext() {
        return unread > 0;
    }

    Page next() throws IOException {
        while (true) {
            PageHeader header = nextHeader();
            if (header.type == PageType.DICTIONARY_PAGE) {
                ByteBuffer body = unpack(header.compressed_page_size, header.uncompressed_page_size, true);
                int size = header.dictionary_page_header.num_values;
                Damage.unless(size <= body.remaining());
                dictionary = decoder.decode(body, Encoding.PLAIN, size);
            } else if (header.type == PageType.DATA_PAGE && header.data_page_header.num_values != 0) {
                return version1(header, header.data_page_header);
            } else if (header.type == PageType.DATA_PAGE_V2 && header.data_page_header_v2.num_values != 0) {
                return version2(header, header.data_page_header_v2);
            } else {
                position += header.compressed_page_size;
            }
        }
    }

    private Page version1(PageHeader header, DataPageHeader page) throws IOException {
        ByteBuffer body = unpack(header.compressed_page_size, header.uncompressed_page_size, true);
        ByteBuffer repetitions = levelsIn(body, page.repetition_level_encoding, column.getMaxRepetitionLevel());
        ByteBuffer definitions = levelsIn(body, page.definition_level_encoding, column.getMaxDefinitionLevel());
        return decode(page.num_values, repetitions, definitions, body, page.encoding);
    }

    private static ByteBuffer levelsIn(ByteBuffer body, Encoding encoding, int highest) {
        Damage.unless(highest == 0 || encoding == Encoding.RLE);
        return highest == 0 ? ByteBuffer.allocate(0) : RunLengths.lengthPrefixed(body);
    }

    /** In the second version the levels stand before the values, and are not compressed. */
    private Page version2(PageHeader header, DataPageHeaderV2 page) throws IOException {
        ByteBuffer repetitions = take(page.repetition_levels_byte_length);
        ByteBuffer definitions = take(page.definition_levels_byte_length);
        int levels = repetitions.remaining() + definitions.remaining();
        ByteBuffer values = unpack(
                header.compressed_page_size - levels, header.uncompressed_page_size - levels, page.is_compressed);
        return decode(page.num_values, repetitions, definitions, values, page.encoding);
    }

    /** Only an entry at the highest definition level has a value. */
    private Page decode(int count, ByteBuffer repetitions, ByteBuffer definitions, ByteBuffer values, Encoding encoding)
            throws IOException {
        Damage.unless(count <= unread);
        allowance.spend((long) count * Integer.BYTES);
        unread -= count;
        int[] entries = levels(definitions, column.getMaxDefinitionLevel(), count);
        int present = number(entries, column.getMaxDefinitionLevel());
        boolean usesDictionary = encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY;
        if (usesDictionary && present > 0) {
            lookUp(entries, RunLengths.decode(values, values.get(), present));
        }
        int deepest = column.getMaxRepetitionLevel();
        return new Page(
                entries,
                levels(repetitions, deepest, deepest == 0 ? 0 : count),
                usesDictionary ? dictionary : decoder.decode(values, encoding, present));
    }

    private static int[] levels(ByteBuffer runs, int highest, int count) {
        return RunLengths.decode(runs, BytesUtils.getWidthFromMaxInt(highest), count);
    }

    /** Replaces each definition level by the number of its value, and tells how many values there are. */
    private static int number(int[] entries, int highest) {
        int present = 0;
        for (int i = 0; i < entries.length; i++) {
            entries[i] = entries[i] == highest ? present++ : Page.NULL;
        }
        return present;
    }

    private void lookUp(int[] entries, int[] ids) {
        int[] lengths = dictionary.length();
        long bytes = 0;
        for (int i = 0; i < entries.length; i++) {
            if (entries[i] != Page.NULL) {
                entries[i] = ids[entries[i]];
                bytes += lengths[entries[i]];
            }
        }
        allowance.spend(bytes);
    }

    private PageHeader nextHeader() throws IOException {
        InputStream in = new ByteArrayInputStream(chunk, position, chunk.length - position);
        PageHeader header = Util.readPageHeader(in);
        position = chunk.length - in.available();
        Damage.unless(header.compressed_page_size >= 0 && header.compressed_page_size <= in.available());
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(chunk, position, header.compressed_page_size);
            Damage.unless((int) checksum.getValue() == header.crc);
        }
        return header;
    }

    private ByteBuffer take(int length) {
        position += length;
        return ByteBuffer.wrap(chunk, position - length, length).slice();
    }

    private ByteBuffer unpack(int packedLength, int length, boolean isCompressed) throws IOException {
        int start = position;
        ByteBuffer packed = take(packedLength);
        if (!isCompressed || packedLength == 0 || metadata.codec == CompressionCodec.UNCOMPRESSED) {
            return packed;
        }
        allowance.spend(length);
        byte[] page = new byte[length];
        int unpacked = metadata.codec == CompressionCodec.GZIP
                ? gunzip(new ByteArrayInputStream(chunk, start, packedLength), page)
                : decompressor().decompress(chunk, start, packedLength, page, 0, length);
        Damage.unless(unpacked == length);
        return ByteBuffer.wrap(page);
    }

    private Decompressor decompressor() {
        return switch (metadata.codec) {
            case SNAPPY -> new SnappyDecompressor();
            case ZSTD -> new ZstdDecompressor();
            default -> new Lz4Decompressor();
        };
    }

    private static int gunzip(InputStream packed, byte[] page) throws IOException {
        try (InputStream in = new GZIPInputStream(packed, 1 << 16)) {
            int length = in.readNBytes(page, 0, page.length);
            // Reading on to the end has the checksum checked.
            Damage.unless(in.read() < 0);
            return length;
        }
    }
}
