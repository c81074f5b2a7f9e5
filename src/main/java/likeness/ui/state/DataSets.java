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
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;
import org.jspecify.annotations.Nullable;

/** The two sets of profiles in the window: the one that is learned from, and one that is only matched. */
public final class DataSets {
    private final ObjectProperty<@Nullable ProfileSet> training = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable ProfileSet> test = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable ProfileSet> shown = new SimpleObjectProperty<>();

    private final BooleanExpression hasTruth = Bindings.createBooleanBinding(
            () -> Optional.ofNullable(training.get()).flatMap(ProfileSet::truth).isPresent(), training);

    /** The set that models learn from, with or without truth. */
    public ReadOnlyObjectProperty<@Nullable ProfileSet> training() {
        return training;
    }

    public ReadOnlyObjectProperty<@Nullable ProfileSet> test() {
        return test;
    }

    /** The set whose results every page shows: the test set, unless there is none or the user chose the other. */
    public ReadOnlyObjectProperty<@Nullable ProfileSet> shown() {
        return shown;
    }

    public ReadOnlyObjectProperty<@Nullable ProfileSet> in(Slot slot) {
        return slot == Slot.TRAINING ? training : test;
    }

    public Slot shownSlot() {
        return Objects.equals(shown.get(), training.get()) ? Slot.TRAINING : Slot.TEST;
    }

    /** Whether there is a training set with truth. */
    public BooleanExpression hasTruth() {
        return hasTruth;
    }

    /** Where the open data is from. */
    public List<Origin> origins() {
        return Stream.of(training.get(), test.get())
                .filter(Objects::nonNull)
                .flatMap(set -> set.request().origins().stream())
                .toList();
    }

    /** The open files on disk, which no output may replace. */
    public List<Path> paths() {
        return origins().stream().flatMap(origin -> origin.holder().stream()).toList();
    }

    /** Those by which the open data was read. */
    public List<Login> logins() {
        return Stream.of(training.get(), test.get())
                .filter(Objects::nonNull)
                .flatMap(set -> set.request().files().stream())
                .flatMap(file ->
                        file.source() instanceof DatabaseSource table ? Stream.of(table.login()) : Stream.empty())
                .toList();
    }

    void open(ProfileSet newTraining, @Nullable ProfileSet newTest, Slot toShow) {
        training.set(newTraining);
        test.set(newTest);
        show(newTest != null && toShow == Slot.TEST ? newTest : newTraining);
    }

    public void show(@Nullable ProfileSet data) {
        shown.set(data);
    }
}
