package likeness.ui.state;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The two sets of profiles in the window: the one that is learned from, and one that is only matched. */
public final class DataSets {
    private final ObjectProperty<@Nullable OpenData> training = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable OpenData> test = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable OpenData> shown = new SimpleObjectProperty<>();

    /** The set that models learn from, with or without truth. */
    public ReadOnlyObjectProperty<@Nullable OpenData> training() {
        return training;
    }

    public ReadOnlyObjectProperty<@Nullable OpenData> test() {
        return test;
    }

    /** The set whose results every page shows: the test set, unless there is none or the user chose the other. */
    public ReadOnlyObjectProperty<@Nullable OpenData> shown() {
        return shown;
    }

    public void open(@Nullable OpenData newTraining, @Nullable OpenData newTest) {
        training.set(newTraining);
        test.set(newTest);
        show(newTest != null ? newTest : newTraining);
    }

    public void show(@Nullable OpenData data) {
        shown.set(data);
    }
}
