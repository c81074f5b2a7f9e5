package likeness.ui.state;

import java.util.function.Consumer;
import java.util.function.Function;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Jobs of which only the latest matters, such as searches: starting one abandons the one before. */
public final class Lane {
    private final Jobs jobs;
    private @Nullable Job latest;

    Lane(Jobs jobs) {
        this.jobs = jobs;
    }

    public <T> Job run(String title, Function<Work, T> task, Consumer<T> onDone) {
        abandon();
        Job job = jobs.run(title, task, onDone);
        latest = job;
        return job;
    }

    public void abandon() {
        if (latest != null) {
            latest.abandon();
        }
    }
}
