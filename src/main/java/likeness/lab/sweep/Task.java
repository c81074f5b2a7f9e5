package likeness.lab.sweep;

import java.util.List;
import java.util.Optional;
import likeness.learn.Trainer;
import likeness.truth.LabelledData;

/** A data set that settings are compared on: what is learned from, and perhaps a test set that decides nothing. */
public record Task(TaskSummary summary, Trainer trainer, Optional<LabelledData> test) {
    public Task {
        test.ifPresent(data -> data.truth().requireBothClasses());
    }

    /** A task of data that came from no file. */
    public static Task unnamed(Trainer trainer, Optional<LabelledData> test) {
        return new Task(
                TaskSummary.of(
                        "the training set",
                        false,
                        TaskSummary.Part.of(List.of(), trainer.data()),
                        test.map(data -> TaskSummary.Part.of(List.of(), data))),
                trainer,
                test);
    }

    public String name() {
        return summary.name();
    }
}
