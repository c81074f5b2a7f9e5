package likeness.format.parquet;

import org.apache.parquet.io.ParquetDecodingException;

/** Stops the reading of a file that contradicts itself, in the way that the library's decoders do. */
final class Damage {
    private Damage() {}

    static void unless(boolean isSound) {
        if (!isSound) {
            throw new ParquetDecodingException("The file contradicts itself");
        }
    }
}
