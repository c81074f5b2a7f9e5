package likeness.format.parquet;

import io.airlift.compress.snappy.SnappyCompressor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.SizeStatistics;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.statistics.geospatial.GeospatialStatistics;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/** Takes the pages that the library encodes for one column of a row group, and compresses them, each with a checksum. */
final class ChunkWriter implements PageWriter {
    private final SchemaElement column;
    private final ByteArrayOutputStream dictionary = new ByteArrayOutputStream();
    private final ByteArrayOutputStream pages = new ByteArrayOutputStream();
    private final Set<org.apache.parquet.format.Encoding> encodings =
            EnumSet.noneOf(org.apache.parquet.format.Encoding.class);
    private long values;
    private long uncompressedSize;

    ChunkWriter(SchemaElement column) {
        this.column = column;
    }

    /** Writes the chunk, which starts at this position of the file, and describes it for the footer. */
    ColumnChunk writeTo(OutputStream out, long position) throws IOException {
        dictionary.writeTo(out);
        pages.writeTo(out);
        ColumnMetaData metadata = new ColumnMetaData(
                column.type,
                List.copyOf(encodings),
                List.of(column.name),
                CompressionCodec.SNAPPY,
                values,
                uncompressedSize,
                getMemSize(),
                position + dictionary.size());
        if (dictionary.size() > 0) {
            metadata.setDictionary_page_offset(position);
        }
        return new ColumnChunk(0).setMeta_data(metadata);
    }

    @Override
    public void writeDictionaryPage(DictionaryPage page) throws IOException {
        PageHeader header = new PageHeader()
                .setType(PageType.DICTIONARY_PAGE)
                .setDictionary_page_header(
                        new DictionaryPageHeader(page.getDictionarySize(), used(page.getEncoding())));
        add(header, page.getBytes(), dictionary);
    }

    @Override
    @SuppressWarnings("deprecation") // The interface still asks for it, and the other forms end here.
    public void writePage(
            BytesInput page,
            int count,
            Statistics<?> unused,
            Encoding repetitions,
            Encoding definitions,
            Encoding encoding)
            throws IOException {
        // A flat column has no repetition levels. The library calls that BIT_PACKED, which is deprecated.
        PageHeader header = new PageHeader()
                .setType(PageType.DATA_PAGE)
                .setData_page_header(new DataPageHeader(count, used(encoding), used(definitions), used(Encoding.RLE)));
        add(header, page, pages);
        values += count;
    }

    @Override
    public void writePage(
            BytesInput page,
            int count,
            int rows,
            Statistics<?> statistics,
            Encoding repetitions,
            Encoding definitions,
            Encoding encoding)
            throws IOException {
        writePage(page, count, statistics, repetitions, definitions, encoding);
    }

    @Override
    public void writePage(
            BytesInput page,
            int count,
            int rows,
            Statistics<?> statistics,
            SizeStatistics sizes,
            GeospatialStatistics shapes,
            Encoding repetitions,
            Encoding definitions,
            Encoding encoding)
            throws IOException {
        writePage(page, count, statistics, repetitions, definitions, encoding);
    }

    @Override
    public void writePageV2(
            int rows,
            int nulls,
            int count,
            BytesInput repetitions,
            BytesInput definitions,
            Encoding encoding,
            BytesInput data,
            Statistics<?> statistics) {
        throw new UnsupportedOperationException("Pages are of the first version, which every reader knows");
    }

    @Override
    public long getMemSize() {
        return (long) dictionary.size() + pages.size();
    }

    @Override
    public long allocatedSize() {
        return getMemSize();
    }

    @Override
    public String memUsageString(String prefix) {
        return prefix + " " + getMemSize();
    }

    private org.apache.parquet.format.Encoding used(Encoding encoding) {
        org.apache.parquet.format.Encoding stored = org.apache.parquet.format.Encoding.valueOf(encoding.name());
        encodings.add(stored);
        return stored;
    }

    private void add(PageHeader header, BytesInput page, ByteArrayOutputStream target) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream(Math.toIntExact(page.size()));
        page.writeAllTo(plain);
        SnappyCompressor snappy = new SnappyCompressor();
        byte[] packed = new byte[snappy.maxCompressedLength(plain.size())];
        int length = snappy.compress(plain.toByteArray(), 0, plain.size(), packed, 0, packed.length);
        CRC32 checksum = new CRC32();
        checksum.update(packed, 0, length);
        int start = target.size();
        Util.writePageHeader(
                header.setUncompressed_page_size(plain.size())
                        .setCompressed_page_size(length)
                        .setCrc((int) checksum.getValue()),
                target);
        uncompressedSize += (long) target.size() - start + plain.size();
        target.write(packed, 0, length);
    }
}
