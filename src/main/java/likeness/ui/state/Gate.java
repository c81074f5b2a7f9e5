package likeness.ui.state;

import java.util.concurrent.CancellationException;
import likeness.work.Work;

/** Lets the UI thread hold a training thread between generations. */
final class Gate {
    private static final long OPEN = Long.MAX_VALUE;
    private static final long CANCEL_CHECK_MILLIS = 50;

    private long passes;
    private boolean stopped;
    private long heldNanos;

    Gate(boolean open) {
        passes = open ? OPEN : 1;
    }

    synchronized void pause() {
        passes = 0;
    }

    synchronized void resume() {
        passes = OPEN;
        notifyAll();
    }

    synchronized void step() {
        passes++;
        notifyAll();
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    /** Waits while the run is paused. False once it is stopped or cancelled. */
    synchronized boolean pass(Work work) {
        long arrived = System.nanoTime();
        try {
            while (passes == 0 && !stopped && !work.isCancelled()) {
                wait(CANCEL_CHECK_MILLIS);
            }
        } catch (InterruptedException e) {
            work.cancel();
        }
        heldNanos += System.nanoTime() - arrived;
        if (work.isCancelled()) {
            throw new CancellationException();
        }
        passes--;
        return !stopped;
    }

    synchronized boolean isShut() {
        return passes == 0;
    }

    synchronized long heldNanos() {
        return heldNanos;
    }
}
