package likeness.format.parquet;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import likeness.format.file.Limits;
import likeness.text.ValueText;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;

/** Turns the encoded values of one column's pages into text. */
final class ValueDecoder {
    private static final int LONGEST_INTEGER = Long.toString(Long.MIN_VALUE).length();

    private final Leaf leaf;
    private final Spelling spelling;
    private final String place;
    private final Allowance allowance;

    ValueDecoder(Leaf leaf, String place, Allowance allowance) {
        this.leaf = leaf;
        this.spelling = new Spelling(leaf.element());
        this.place = place;
        this.allowance = allowance;
    }

    Texts decode(ByteBuffer page, Encoding encoding, int count) throws IOException {
        if (count == 0) {
            return Texts.NONE;
        }
        if (encoding == Encoding.PLAIN && leaf.element().type == Type.BYTE_ARRAY && spelling.isText()) {
            return inPlace(page, count);
        }
        if (encoding == Encoding.PLAIN && spelling.isSignedInteger()) {
            return digits(page, count);
        }
        return spelled(values(page, encoding, count), count);
    }

    /** Plain text, which is most of most tables, is UTF-8 already: each value follows its length. */
    private Texts inPlace(ByteBuffer page, int count) throws IOException {
        Texts texts = new Texts(page.array(), new int[count], new int[count]);
        int at = page.arrayOffset() + page.position();
        int end = at + page.remaining();
        for (int i = 0; i < count; i++) {
            int length = BytesUtils.readIntLittleEndian(texts.bytes(), at);
            at += Integer.BYTES;
            Damage.unless(length >= 0 && length <= end - at);
            texts.start()[i] = at;
            texts.length()[i] = holdsValue(texts.bytes(), at, length) ? length : 0;
            at += length;
        }
        return texts;
    }

    /** Ids are mostly plain integers, whose digits need no string made for them. They are written from the end. */
    private Texts digits(ByteBuffer page, int count) {
        allowance.spend((long) count * LONGEST_INTEGER);
        Texts texts = new Texts(new byte[Math.multiplyExact(count, LONGEST_INTEGER)], new int[count], new int[count]);
        boolean isLong = leaf.element().type == Type.INT64;
        page.order(ByteOrder.LITTLE_ENDIAN);
        int at = texts.bytes().length;
        for (int i = 0; i < count; i++) {
            long number = isLong ? page.getLong() : page.getInt();
            int end = at;
            for (long rest = number; rest != 0 || at == end; rest /= 10) {
                texts.bytes()[--at] = (byte) ('0' + Math.abs(rest % 10));
            }
            if (number < 0) {
                texts.bytes()[--at] = '-';
            }
            texts.start()[i] = at;
            texts.length()[i] = end - at;
        }
        return texts;
    }

    /** Short ASCII that starts with no space needs no further check. */
    private boolean holdsValue(byte[] bytes, int start, int length) {
        int allBits = 0;
        for (int i = start; i < start + length; i++) {
            allBits |= bytes[i];
        }
        if (allBits >= 0 && length > 0 && length <= Limits.VALUE_LENGTH && bytes[start] > ' ') {
            return true;
        }
        String text = new String(bytes, start, length, StandardCharsets.UTF_8);
        Damage.unless(text.indexOf('\ufffd') < 0
                || text.equals(ValueText.of(Arrays.copyOfRange(bytes, start, start + length))));
        return holdsValue(text);
    }

    private boolean holdsValue(String text) {
        if (text.length() > Limits.VALUE_LENGTH) {
            throw Limits.tooLong(place);
        }
        return !text.isBlank();
    }

    private Supplier<String> values(ByteBuffer page, Encoding encoding, int count) throws IOException {
        if (encoding == Encoding.RLE && leaf.element().type == Type.BOOLEAN) {
            return Arrays.stream(RunLengths.decode(RunLengths.lengthPrefixed(page), 1, count))
                    .mapToObj(bit -> Boolean.toString(bit == 1))
                    .iterator()::next;
        }
        Damage.unless(encoding != Encoding.RLE);
        DeltaCheck.check(page, encoding, count);
        ValuesReader reader = org.apache.parquet.column.Encoding.valueOf(encoding.name())
                .getValuesReader(leaf.descriptor(), ValuesType.VALUES);
        reader.initFromPage(count, ByteBufferInputStream.wrap(page.slice()));
        LongFunction<String> integer = spelling.ofIntegers();
        Function<byte[], String> bytes = spelling.ofBytes();
        return switch (leaf.element().type) {
            case BOOLEAN -> () -> Boolean.toString(reader.readBoolean());
            case INT32 -> () -> integer.apply(reader.readInteger());
            case INT64 -> () -> integer.apply(reader.readLong());
            case FLOAT -> () -> ValueText.of(reader.readFloat());
            case DOUBLE -> () -> ValueText.of(reader.readDouble());
            case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
                () -> bytes.apply(reader.readBytes().getBytes());
        };
    }

    private Texts spelled(Supplier<String> values, int count) {
        byte[] bytes = new byte[0];
        int[] start = new int[count];
        int[] length = new int[count];
        int end = 0;
        for (int i = 0; i < count; i++) {
            String value = values.get();
            if (holdsValue(value)) {
                byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
                if (utf8.length > bytes.length - end) {
                    allowance.spend(bytes.length / 2 + (long) utf8.length);
                    bytes = ByteArrays.grow(bytes, end + utf8.length);
                }
                System.arraycopy(utf8, 0, bytes, end, utf8.length);
                start[i] = end;
                length[i] = utf8.length;
                end += utf8.length;
            }
        }
        return new Texts(bytes, start, length);
    }
}
