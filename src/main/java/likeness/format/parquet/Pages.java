package likeness.format.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import likeness.text.Wording;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;

/** The pages of one column in one row group, each decoded when it is asked for. */
final class Pages {
    private final Chunk chunk;

    private final ColumnDescriptor column;
    private final Allowance allowance;
    private final ValueDecoder decoder;
    private Texts dictionary = Texts.NONE;

    private long unread;

    Pages(Chunk chunk, long entries, Leaf leaf, String file, Allowance allowance) {
        this.chunk = chunk;

        this.column = leaf.descriptor();
        this.allowance = allowance;
        this.decoder = new ValueDecoder(leaf, file + ", column " + Wording.quote(leaf.name()), allowance);
        this.unread = entries;
    }

    boolean hasNext() {
        return unread > 0;
    }

    Page next() throws IOException {
        while (true) {
            PageHeader header = chunk.nextPage();
            if (header.type == PageType.DICTIONARY_PAGE) {
                ByteBuffer body = chunk.unpackRest(header.uncompressed_page_size);
                int size = header.dictionary_page_header.num_values;
                Damage.unless(size <= body.remaining());
                dictionary = decoder.decode(body, Encoding.PLAIN, size);
            } else if (header.type == PageType.DATA_PAGE && header.data_page_header.num_values != 0) {
                return version1(header, header.data_page_header);
            } else if (header.type == PageType.DATA_PAGE_V2 && header.data_page_header_v2.num_values != 0) {
                return version2(header, header.data_page_header_v2);
            }
        }
    }

    private Page version1(PageHeader header, DataPageHeader page) throws IOException {
        ByteBuffer body = chunk.unpackRest(header.uncompressed_page_size);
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
        ByteBuffer repetitions = chunk.take(page.repetition_levels_byte_length);
        ByteBuffer definitions = chunk.take(page.definition_levels_byte_length);
        int levels = repetitions.remaining() + definitions.remaining();
        ByteBuffer values = page.is_compressed
                ? chunk.unpackRest(header.uncompressed_page_size - levels)
                : chunk.take(header.compressed_page_size - levels);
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
}
