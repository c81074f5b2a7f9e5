package likeness.work;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Lends tasks working objects that are costly to make, so that there are never more of them than threads. */
public final class Scratch<T> {
    private final Queue<T> idle = new ConcurrentLinkedQueue<>();
    private final Supplier<T> maker;

    public Scratch(Supplier<T> maker) {
        this.maker = maker;
    }

    /** An object whose task failed is not lent again, since it may be half changed. */
    public <R> R apply(Function<T, R> task) {
        T borrowed = Objects.requireNonNullElseGet(idle.poll(), maker);
        R result = task.apply(borrowed);
        idle.add(borrowed);
        return result;
    }

    /** Runs the action on each item, numbered from 0, with one borrowed object for each task of at most {@code length} items. */
    public void forEach(String stage, int items, int length, Work work, ObjIntConsumer<T> action) {
        work.forRanges(
                stage,
                items,
                length,
                (from, to) -> accept(borrowed -> {
                    for (int item = from; item < to; item++) {
                        action.accept(borrowed, item);
                    }
                }));
    }

    public void accept(Consumer<T> task) {
        apply(borrowed -> {
            task.accept(borrowed);
            return borrowed;
        });
    }
}
