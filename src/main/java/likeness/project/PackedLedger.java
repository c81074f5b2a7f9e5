package likeness.project;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.io.FastBufferedInputStream;
import it.unimi.dsi.fastutil.io.FastBufferedOutputStream;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import likeness.history.Ledger;
import likeness.history.Roster;
import likeness.work.InputException;

/**
 * A {@link Ledger} as files hold it. It can have millions of rows, so it is packed once, and every later save only
 * copies bytes.
 *
 * @param gzipped in pieces, since JSON parsers limit the length of a string
 */
record PackedLedger(List<byte[]> gzipped) {
    private static final int PIECE_BYTES = 1 << 20;

    static PackedLedger of(Ledger ledger) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out =
                new DataOutputStream(new FastBufferedOutputStream(new GZIPOutputStream(bytes, 1 << 16)))) {
            write(ledger, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] all = bytes.toByteArray();
        return new PackedLedger(IntStream.iterate(0, from -> from < all.length, from -> from + PIECE_BYTES)
                .mapToObj(from -> Arrays.copyOfRange(all, from, Math.min(all.length, from + PIECE_BYTES)))
                .toList());
    }

    Ledger unpack() {
        InputStream pieces = new SequenceInputStream(Collections.enumeration(
                gzipped.stream().map(ByteArrayInputStream::new).toList()));
        try (DataInputStream in =
                new DataInputStream(new FastBufferedInputStream(new GZIPInputStream(pieces, 1 << 16)))) {
            Ledger ledger = read(in);
            // Reading to the end checks the checksum.
            if (in.read() >= 0) {
                throw new IOException("bytes after the last row");
            }
            return ledger;
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException("its cluster ids cannot be read", e);
        }
    }

    private static void write(Ledger ledger, DataOutputStream out) throws IOException {
        Roster rows = ledger.rows();
        boolean hasPast = ledger.formerIds().length > 0;
        out.writeLong(ledger.edition());
        out.writeInt(ledger.highest());
        out.writeBoolean(hasPast);
        out.writeInt(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            writeText(rows.source(row), out);
            writeText(rows.id(row), out);
            long[] marks = rows.marks(row);
            out.writeInt(marks.length);
            for (long mark : marks) {
                out.writeLong(mark);
            }
            out.writeInt(ledger.clusterIds()[row]);
            if (hasPast) {
                out.writeInt(ledger.formerIds()[row]);
            }
        }
    }

    /** No count is trusted to size an array, since the bytes may be damaged. */
    private static Ledger read(DataInputStream in) throws IOException {
        long edition = in.readLong();
        int highest = in.readInt();
        boolean hasPast = in.readBoolean();
        Roster.Builder rows = new Roster.Builder();
        IntArrayList ids = new IntArrayList();
        IntArrayList formerIds = new IntArrayList();
        LongArrayList marks = new LongArrayList();
        for (int left = in.readInt(); left > 0; left--) {
            String source = readText(in);
            String id = readText(in);
            marks.clear();
            for (int count = in.readInt(); count > 0; count--) {
                marks.add(in.readLong());
            }
            rows.add(source, id, marks.toLongArray());
            ids.add(in.readInt());
            if (hasPast) {
                formerIds.add(in.readInt());
            }
        }
        return new Ledger(edition, rows.build(), ids.toIntArray(), formerIds.toIntArray(), highest);
    }

    private static void writeText(String text, DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
