package likeness.cli;

import java.io.PrintWriter;
import java.util.function.Supplier;
import likeness.work.Work;

/** One line of a terminal that is rewritten as a job goes on. A job that ends quickly never shows it. */
final class ProgressLine implements Work.Listener {
    private static final long INTERVAL_NANOS = 200_000_000;

    private final Supplier<PrintWriter> terminal;
    private volatile long lastShown = System.nanoTime() + INTERVAL_NANOS;
    private int length;

    ProgressLine(Supplier<PrintWriter> terminal) {
        this.terminal = terminal;
    }

    @Override
    public void progress(String stage, double fraction) {
        if (System.nanoTime() - lastShown >= INTERVAL_NANOS) {
            lastShown = System.nanoTime();
            show(stage + " " + (int) (100 * fraction) + "%");
        }
    }

    synchronized void clear() {
        if (length > 0) {
            show("");
        }
    }

    private synchronized void show(String text) {
        terminal.get()
                .append(text)
                .append(" ".repeat(Math.max(0, length - text.length())))
                .append('\r')
                .flush();
        length = text.length();
    }
}
