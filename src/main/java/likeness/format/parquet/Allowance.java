package likeness.format.parquet;

import java.util.concurrent.atomic.AtomicLong;
import likeness.format.file.Limits;

/** How much a file may unpack to. A few bytes of Parquet can stand for billions of values. */
final class Allowance {
    private static final int MOST_COMPRESSION = 1_000;
    private static final long ALWAYS_UNPACKED = 100_000_000;

    private final String name;
    private final long limit;
    private final AtomicLong spent = new AtomicLong();

    Allowance(String name, long fileSize) {
        this.name = name;
        this.limit = Math.max(ALWAYS_UNPACKED, MOST_COMPRESSION * fileSize);
    }

    /** Call it before taking the memory. */
    void spend(long bytes) {
        Damage.unless(bytes >= 0);
        if (spent.addAndGet(bytes) > limit) {
            throw Limits.unpacksTooFar(name, limit);
        }
    }
}
