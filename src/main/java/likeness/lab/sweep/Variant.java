package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.truth.LabelledData;
import likeness.work.Work;

/**
 * One thing that a sweep compares: a combination of the varied settings, or a baseline.
 *
 * @param values one for each axis; empty for a baseline
 * @param settings all of them, with the sweep's first seed
 */
public record Variant(String name, Purpose purpose, List<String> values, Settings settings) {
    /** Why a variant is in the sweep. */
    public enum Purpose {
        VARIED,
        /** The same population and length, with every generation drawn at random. */
        RANDOM_SEARCH,
        /** The cosine model with every weight at 1, and no search. */
        EQUAL_WEIGHTS
    }

    /** The combination that gives each axis one value, named as in "Wheel (Mc 0.1, Elite 2)". */
    public static Variant of(Settings base, List<SweepAxis> axes, List<String> values) {
        Map<Setting, String> chosen = new HashMap<>(base.chosen());
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < axes.size(); i++) {
            chosen.put(axes.get(i).setting(), values.get(i));
            labels.add(axes.get(i).label(values.get(i)));
        }
        String first = labels.isEmpty() ? "Chosen settings" : labels.remove(0);
        String name = labels.isEmpty() ? first : first + " (" + String.join(", ", labels) + ")";
        return new Variant(name, Purpose.VARIED, values, new Settings(chosen));
    }

    public boolean isBaseline() {
        return purpose != Purpose.VARIED;
    }

    /** Trains with the seed, and measures the model on the entities that the trainer's set was split from. */
    public Quality heldBack(long seed, Trainer trainer, LabelledData heldBack, Work work) {
        return Quality.onHeldBack(train(seed, trainer, work).finish(), heldBack, work);
    }

    /** Trains on all of the task's training set, and measures the model on its test set, if it has one. */
    public Optional<Quality> tested(long seed, Task task, Work work) {
        return task.test()
                .map(test -> Quality.onTest(train(seed, task.trainer(), work).finish(), test, work));
    }

    Training train(long seed, Trainer trainer, Work work) {
        Settings seeded = settings.with(Setting.SEED, Long.toString(seed));
        return (purpose == Purpose.EQUAL_WEIGHTS ? trainer.equalWeights(seeded, work) : trainer.start(seeded, work))
                .runToEnd();
    }
}
