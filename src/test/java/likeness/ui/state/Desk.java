package likeness.ui.state;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A workspace with no window, for tests of view models. The test's own thread is its UI thread. */
public final class Desk {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Workspace workspace = new Workspace(events::add);

    public Workspace workspace() {
        return workspace;
    }

    /** The texts of the warnings and errors. */
    public List<String> notices() {
        return workspace.notices().open().stream().map(Notices.Notice::text).toList();
    }

    /** Handles events until no job is running. */
    public void settle() {
        until(() -> workspace.jobs().running().isEmpty() && events.isEmpty());
    }

    public void until(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Objects.requireNonNull(events.poll(2, TimeUnit.MINUTES), "Nothing more happened")
                        .run();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
