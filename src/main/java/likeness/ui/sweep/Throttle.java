package likeness.ui.sweep;

import java.util.concurrent.atomic.AtomicBoolean;

/** Lets one thread at a time refresh a display, and rarely enough that refreshing takes a small share of the time. */
final class Throttle {
    private static final long LEAST_PAUSE_NANOS = 300_000_000;
    private static final int PAUSE_PER_COST = 10;

    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile long due = System.nanoTime() + LEAST_PAUSE_NANOS;

    void runIfDue(Runnable refresh) {
        long started = System.nanoTime();
        if (started - due >= 0 && busy.compareAndSet(false, true)) {
            refresh.run();
            long now = System.nanoTime();
            due = now + Math.max(LEAST_PAUSE_NANOS, PAUSE_PER_COST * (now - started));
            busy.set(false);
        }
    }
}
