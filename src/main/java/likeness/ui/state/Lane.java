package likeness.ui.state;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Jobs of which only the latest matters, such as searches: starting one abandons the one before. */
public final class Lane {
    private final Jobs jobs;
    private final ObjectProperty<@Nullable Job> latest = new SimpleObjectProperty<>();
    private final BooleanExpression busy = latest.isNotNull();

    Lane(Jobs jobs) {
        this.jobs = jobs;
    }

    public <T> Job run(String title, Function<Work, T> task, Consumer<T> onDone) {
        abandon();
        Job job = jobs.run(title, task, onDone);
        latest.set(job);
        return job.whenEnded(() -> {
            if (job.equals(latest.get())) {
                latest.set(null);
            }
        });
    }

    /** Whether the latest job is still under way. */
    public BooleanExpression busy() {
        return busy;
    }

    public void abandon() {
        Optional.ofNullable(latest.get()).ifPresent(Job::abandon);
    }
}
