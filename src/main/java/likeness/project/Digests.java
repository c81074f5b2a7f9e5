package likeness.project;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.file.Failures;
import likeness.format.file.Origin;
import likeness.store.Table;
import likeness.work.Work;

/** Tells whether a file still holds the same bytes. */
public final class Digests {
    private static final int BLOCK_BYTES = 1 << 20;

    private Digests() {}

    /** Of one of the data's files, or of its truth. A database has no bytes to check, so its rows stand in, in any order. */
    public static String of(Origin origin, OpenedData data, Work work) {
        if (origin.database().isEmpty()) {
            return of(origin, work);
        }
        Table table = data.dataset()
                .files()
                .get(data.requests().stream().map(DataFile::origin).toList().indexOf(origin))
                .table();
        long sum = table.columns().hashCode()
                + IntStream.range(0, table.size()).mapToLong(table::hash).sum();
        return "rows:" + HexFormat.of().toHexDigits(sum) + ":" + table.size();
    }

    /** The file's CRC-32C, which takes no time beside reading it, and its length. */
    public static String of(Origin file, Work work) {
        CRC32C checksum = new CRC32C();
        byte[] block = new byte[BLOCK_BYTES];
        long size = Math.max(1, file.size());
        long length = 0;
        try (InputStream in = file.stored()) {
            for (int read = in.read(block); read >= 0; read = in.read(block)) {
                work.report("Checking " + file.name(), (double) length / size);
                checksum.update(block, 0, read);
                length += read;
            }
        } catch (IOException e) {
            throw Failures.reading(file.reference(), e);
        }
        return "crc32c:" + HexFormat.of().toHexDigits((int) checksum.getValue()) + ":" + length;
    }
}
