package likeness.format.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Parquet's hybrid of repeated and bit-packed runs, which holds levels and dictionary ids. The library decodes it a
 * value at a time, which made reading twice as slow, and takes memory by each run's length unchecked.
 */
final class RunLengths {
    private RunLengths() {}

    static int[] decode(ByteBuffer runs, int bitWidth, int count) {
        Damage.unless(bitWidth >= 0 && bitWidth <= Integer.SIZE);
        int[] values = new int[count];
        for (int done = 0; done < count && bitWidth > 0; ) {
            long header = varint(runs);
            boolean isPacked = (header & 1) == 1;
            int end = (int) Math.min(count, done + (header >>> 1) * (isPacked ? Byte.SIZE : 1));
            if (isPacked) {
                unpack(runs, bitWidth, values, done, end);
            } else {
                int value = 0;
                for (int shift = 0; shift < bitWidth; shift += Byte.SIZE) {
                    value |= Byte.toUnsignedInt(runs.get()) << shift;
                }
                Arrays.fill(values, done, end, value);
            }
            done = end;
        }
        return values;
    }

    /** Runs that follow their length in bytes. The page is left standing after them. */
    static ByteBuffer lengthPrefixed(ByteBuffer page) {
        int length = page.order(ByteOrder.LITTLE_ENDIAN).getInt();
        ByteBuffer runs = page.slice(page.position(), length);
        page.position(page.position() + length);
        return runs;
    }

    /** An unsigned number of up to 32 bits, seven to a byte. */
    static long varint(ByteBuffer bytes) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            Damage.unless(shift < Integer.SIZE);
            byte next = bytes.get();
            number |= (long) (next & 0x7F) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    private static void unpack(ByteBuffer runs, int bitWidth, int[] values, int from, int to) {
        byte[] bytes = runs.array();
        int at = runs.arrayOffset() + runs.position();
        long mask = (1L << bitWidth) - 1;
        long bits = 0;
        int held = 0;
        for (int i = from; i < to; i++) {
            for (; held < bitWidth; held += Byte.SIZE) {
                bits |= (bytes[at++] & 0xFFL) << held;
            }
            values[i] = (int) (bits & mask);
            bits >>>= bitWidth;
            held -= bitWidth;
        }
        runs.position(at - runs.arrayOffset());
    }
}
