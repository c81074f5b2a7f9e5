package likeness.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One job's threads, progress and cancellation, and the plug-ins that it may run. Jobs are cut into tasks that do not depend on the number of threads,
 * and results are joined in task order, so any number of threads gives the same result.
 *
 * <p>The thread that starts a job works on it too, and interrupting it cancels the job. The other threads are the job's
 * own, never a host program's, and they end by themselves once idle, so there is nothing to close.
 */
public final class Work {
    /** Hears how far a job is. It may be called often, and from any thread. */
    public interface Listener {
        void progress(String stage, double fraction);
    }

    /** A task over the items {@code from} (included) to {@code to} (excluded). */
    public interface RangeTask<T> {
        T run(int from, int to);
    }

    /** A {@link RangeTask} with no result. */
    public interface RangeAction {
        void run(int from, int to);
    }

    private static final Listener SILENT = (stage, fraction) -> {};

    private static final long IDLE_MILLIS = 200;

    private final int threads;
    private final Listener listener;
    private final AtomicBoolean cancelled;
    private final Executor helpers;
    private final Plugins plugins;

    public Work(int threads, Listener listener) {
        this(threads, listener, new AtomicBoolean(), helpersFor(threads), Plugins.NONE);
    }

    private Work(int threads, Listener listener, AtomicBoolean cancelled, Executor helpers, Plugins plugins) {
        this.threads = threads;
        this.listener = listener;
        this.cancelled = cancelled;
        this.helpers = helpers;
        this.plugins = plugins;
    }

    /** As many helpers as threads, not one fewer: a nested loop then keeps every core busy while the caller waits. */
    private static Executor helpersFor(int threads) {
        if (threads < 1) {
            throw new InputException("The number of threads must be at least 1, not " + threads + ".");
        }
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), task -> {
                    Thread thread = new Thread(task, "likeness-worker");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    public static Work onAllCores(Listener listener) {
        return new Work(Runtime.getRuntime().availableProcessors(), listener);
    }

    public static Work onAllCores() {
        return onAllCores(SILENT);
    }

    public static Work onThreads(int threads) {
        return new Work(threads, SILENT);
    }

    public int threads() {
        return threads;
    }

    /** A silent, single-threaded part of this job, cancelled with it: for work inside a task. */
    public Work alone() {
        return new Work(1, SILENT, cancelled, helpers, plugins);
    }

    /** This job without its progress reports: for inner loops whose caller reports. */
    public Work quietly() {
        return new Work(threads, SILENT, cancelled, helpers, plugins);
    }

    /** This job, allowed to run these operators. */
    public Work with(Plugins allowed) {
        return new Work(threads, listener, cancelled, helpers, allowed);
    }

    public Plugins plugins() {
        return plugins;
    }

    public void cancel() {
        cancelled.set(true);
    }

    public boolean isCancelled() {
        return cancelled.get();
    }

    /** Reports progress, and throws {@link CancellationException} if the job was cancelled. */
    public void report(String stage, double fraction) {
        if (Thread.currentThread().isInterrupted()) {
            cancel();
        }
        if (cancelled.get()) {
            throw new CancellationException();
        }
        listener.progress(stage, fraction);
    }

    /** Runs the tasks numbered from 0 on this job's threads. The first failure ends the rest and is thrown here. */
    public void forEach(String stage, int tasks, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (int i = next.getAndIncrement(); i < tasks && failure.get() == null; i = next.getAndIncrement()) {
                    report(stage, (double) i / tasks);
                    task.accept(i);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        runWithHelpers(worker, Math.min(threads, tasks) - 1);
        Throwable thrown = failure.get();
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    /**
     * Runs the worker here, and on up to this many helpers. Only those that have started by the time it ends here are
     * waited for, so nested loops cannot deadlock when every helper is busy.
     */
    private void runWithHelpers(Runnable worker, int wanted) {
        if (wanted <= 0) {
            worker.run();
            return;
        }
        Semaphore invitations = new Semaphore(wanted);
        Semaphore finished = new Semaphore(0);
        for (int i = 0; i < wanted; i++) {
            helpers.execute(() -> {
                if (invitations.tryAcquire()) {
                    try {
                        worker.run();
                    } finally {
                        finished.release();
                    }
                }
            });
        }
        worker.run();
        int started = wanted - invitations.drainPermits();
        try {
            finished.acquire(started);
        } catch (InterruptedException e) {
            cancel();
            finished.acquireUninterruptibly(started);
            Thread.currentThread().interrupt();
        }
    }

    /** The tasks' results, in task order. */
    public <T> List<T> map(String stage, int tasks, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(tasks, null));
        forEach(stage, tasks, i -> results.set(i, task.apply(i)));
        return results;
    }

    /** The results for consecutive ranges of at most {@code length} items, in order. */
    public <T> List<T> mapRanges(String stage, int items, int length, RangeTask<T> task) {
        int tasks = (int) (((long) items + length - 1) / length);
        return map(stage, tasks, i -> task.run(i * length, (int) Math.min(items, (i + 1L) * length)));
    }

    public void forRanges(String stage, int items, int length, RangeAction action) {
        mapRanges(stage, items, length, (from, to) -> {
            action.run(from, to);
            return from;
        });
    }
}
