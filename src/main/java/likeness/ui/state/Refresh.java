package likeness.ui.state;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * Keeps something in step with state that changes faster than it can be worked out. One job runs at a time, and the
 * last one starts from the latest state, so a drag shows every step that there is time for.
 */
public final class Refresh {
    private final Supplier<Optional<Job>> start;
    private boolean running;
    private boolean outdated;

    /** The supplier starts a job from the state as it is then, or gives none if there is nothing to do. */
    public Refresh(Supplier<Optional<Job>> start) {
        this.start = start;
    }

    public void request() {
        outdated = running;
        if (!running) {
            start.get().ifPresent(job -> {
                running = true;
                job.whenEnded(this::ended);
            });
        }
    }

    private void ended() {
        running = false;
        if (outdated) {
            request();
        }
    }
}
