package likeness.ui.state;

import java.util.ArrayList;
import java.util.List;
import likeness.work.Plugins;
import likeness.work.Work;

/** One piece of work off the UI thread. */
public final class Job {
    private static final long NOTICEABLE_NANOS = 200_000_000;

    private final String title;
    private final long started = System.nanoTime();
    private final Work work;
    private final List<Runnable> endings = new ArrayList<>();
    private volatile String stage = "";
    private volatile double fraction = -1;
    private boolean abandoned;

    Job(String title, Plugins plugins) {
        this.work = Work.onAllCores(this::hear).with(plugins);
        this.title = title;
    }

    /** Asks the work to stop. If it returns a result all the same, that is still delivered. */
    public void cancel() {
        work.cancel();
    }

    /** Cancels the work and drops its result or failure. */
    public void abandon() {
        abandoned = true;
        cancel();
    }

    /** Runs the action on the UI thread once the job is over, whether it was done, cancelled or failed. */
    public Job whenEnded(Runnable action) {
        endings.add(action);
        return this;
    }

    /** The title, with the stage if the work has reported another. */
    public String description() {
        if (work.isCancelled()) {
            return title + " · Cancelling…";
        }
        String now = stage;
        return now.isEmpty() || now.equals(title) ? title : title + " · " + now;
    }

    /** From 0 to 1, or negative before the first report. */
    public double fraction() {
        return fraction;
    }

    /** Whether the user should see it: it has taken long enough to notice, and its result is still wanted. */
    public boolean isNoticeable() {
        return !title.isEmpty() && !abandoned && System.nanoTime() - started >= NOTICEABLE_NANOS;
    }

    Work work() {
        return work;
    }

    public boolean isAbandoned() {
        return abandoned;
    }

    void end() {
        endings.forEach(Runnable::run);
    }

    private void hear(String newStage, double newFraction) {
        stage = newStage;
        fraction = newFraction;
    }
}
