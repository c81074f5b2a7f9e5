package likeness.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The two sets of profiles in the window: the one that is learned from, and one that is only matched. */
public final class DataSets {
    private final ObjectProperty<@Nullable OpenData> training = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable OpenData> test = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable OpenData> shown = new SimpleObjectProperty<>();

    private final BooleanExpression hasTruth = Bindings.createBooleanBinding(
            () -> Optional.ofNullable(training.get()).flatMap(OpenData::truth).isPresent(), training);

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

    public ReadOnlyObjectProperty<@Nullable OpenData> in(DataLoader.Slot slot) {
        return slot == DataLoader.Slot.TRAINING ? training : test;
    }

    public DataLoader.Slot shownSlot() {
        return Objects.equals(shown.get(), training.get()) ? DataLoader.Slot.TRAINING : DataLoader.Slot.TEST;
    }

    /** Whether there is a training set with truth. */
    public BooleanExpression hasTruth() {
        return hasTruth;
    }

    /** The open files on disk, which no output may replace. */
    public List<Path> paths() {
        return Stream.of(training.get(), test.get())
                .filter(Objects::nonNull)
                .flatMap(set -> set.source().request().origins().stream())
                .flatMap(origin -> origin.path().stream())
                .toList();
    }

    void open(OpenData newTraining, @Nullable OpenData newTest, DataLoader.Slot toShow) {
        training.set(newTraining);
        test.set(newTest);
        show(newTest != null && toShow == DataLoader.Slot.TEST ? newTest : newTraining);
    }

    public void show(@Nullable OpenData data) {
        shown.set(data);
    }
}
