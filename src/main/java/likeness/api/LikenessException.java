package likeness.api;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import likeness.work.InputException;

/** A fault in the rows, files or settings that were given. The message names the place, the cause and the cure. */
public final class LikenessException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private LikenessException(InputException cause) {
        super(cause.getMessage(), cause);
    }

    /** Runs a job of the engine, and turns its failures into those that the library documents. */
    static <T> T guard(Supplier<T> job) {
        try {
            return job.get();
        } catch (InputException e) {
            // An interrupt closes any file that is being read or written, which is no fault of the file.
            throw Thread.currentThread().isInterrupted() ? new CancellationException() : new LikenessException(e);
        }
    }
}
