package likeness.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.LoadedSets;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.format.file.Origin;
import likeness.project.DataPlan;
import likeness.project.SetFiles;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Reads and changes the open data in the background. If that fails, the data stays as it was. */
public final class DataLoader {

    /** Files that were read but whose ids cannot be used. {@link #correct} can mend them. */
    public record Refused(Slot slot, List<Reading> readings, String message) {}

    /** The last step of opening: adds the truth, and puts the set in its slot. */
    private interface Completion {
        LoadedSets apply(ProfileSet opened, Consumer<String> warnings, Work work);
    }

    private record Changing(Job job, Function<Work, LoadedSets> task) {}

    private final DataSets data;
    private final Notices notices;
    private final Lane lane;
    private final Runnable onChange;
    private final ObjectProperty<@Nullable Refused> refused = new SimpleObjectProperty<>();
    private Consumer<Function<Work, List<Reading>>> retry = readings -> {};
    private @Nullable LoadedSets sets;
    private @Nullable Changing changing;

    DataLoader(DataSets data, Jobs jobs, Notices notices, Runnable onChange) {
        this.onChange = onChange;
        this.data = data;
        this.notices = notices;
        this.lane = jobs.lane();
    }

    public ReadOnlyObjectProperty<@Nullable Refused> refused() {
        return refused;
    }

    public BooleanExpression busy() {
        return lane.busy();
    }

    public boolean isSplit() {
        return sets != null && sets.isSplit();
    }

    /** What would open the same data again. */
    public Optional<DataPlan> plan() {
        return Optional.ofNullable(sets).map(LoadedSets::plan);
    }

    /** A digest of every open file, as it was when it was read. */
    public Map<Origin, String> digests() {
        return sets == null ? Map.of() : sets.digests();
    }

    /** Opens files in a slot. New training data also closes the test set. */
    public void open(Slot slot, List<Path> paths) {
        open(slot, SetFiles.of(paths));
    }

    public void open(Slot slot, SetFiles files) {
        LoadedSets before = sets;
        if (slot == Slot.TRAINING || before == null) {
            open(DataPlan.of(files), () -> {}, () -> {});
        } else {
            refill(before, slot, files);
        }
    }

    /** Replaces all data. If it can be read, the two actions run just before and just after it is shown. */
    public void open(DataPlan plan, Runnable before, Runnable after) {
        Completion completion = (opened, warnings, work) -> LoadedSets.open(plan, opened, warnings, work);
        read(Slot.TRAINING, reader(plan.training()), completion, loaded -> {
            before.run();
            install(loaded, Slot.TEST);
            after.run();
        });
    }

    /** Adds files to a set, to be linked with those that it has. */
    public void addFiles(Slot slot, List<Path> paths) {
        add(slot, SetFiles.of(paths));
    }

    public void add(Slot slot, SetFiles more) {
        LoadedSets before = loaded();
        refill(before, slot, before.requestWith(slot, more));
    }

    /** Reads newer data in the place of one of a set's files, with the same corrections. */
    public void replaceFile(Slot slot, Origin old, Origin newer, Runnable after) {
        LoadedSets before = loaded();
        Slot owner = before.isSplit() ? Slot.TRAINING : slot;
        SetFiles files = Objects.requireNonNull(data.in(owner).get()).request();
        if (!newer.equals(old) && files.origins().contains(newer)) {
            notices.warn(newer.name() + " is open already. Choose the newer edition of " + old.name() + ".");
            return;
        }
        SetFiles replaced = files.moved(origin -> origin.equals(old) ? newer : origin);
        read(
                owner,
                reader(replaced),
                (opened, warnings, work) -> {
                    Corrections.unheeded(opened).forEach(warnings);
                    return before.refill(owner, replaced, opened, warnings, work);
                },
                loaded -> {
                    install(loaded, slot);
                    after.run();
                });
    }

    /** Reads one file of a set, or of the refused files, in another way. */
    public void correct(Slot slot, int file, UnaryOperator<DataFile> correction) {
        Refused waiting = refused.get();
        if (waiting != null && waiting.slot() == slot) {
            retry.accept(work -> {
                List<Reading> readings = new ArrayList<>(waiting.readings());
                Reading old = readings.get(file);
                readings.set(file, old.corrected(correction.apply(old.request()), work));
                return readings;
            });
            return;
        }
        change((old, work) -> old.corrected(slot, file, correction, work));
    }

    /** Takes a set's truth from the file or, given none, from its truth column if it has one. */
    public void setTruth(Slot slot, Optional<Origin> truthFile) {
        change((old, work) -> old.withTruth(slot, truthFile, work));
    }

    /** Holds back this share of the training set's entities as the test set. */
    public void split(double heldBackShare) {
        LoadedSets before = loaded();
        lane.run("Splitting", work -> before.split(heldBackShare, work), loaded -> install(loaded, Slot.TEST));
    }

    /** Closes the test set, or undoes the split. */
    public void closeTest() {
        LoadedSets before = loaded();
        lane.run("Closing the test set", work -> before.withoutTest(), loaded -> install(loaded, Slot.TRAINING));
    }

    /** Gives up on the refused files. */
    public void forgetRefused() {
        Refused waiting = refused.get();
        if (waiting != null) {
            notices.open().removeIf(notice -> notice.text().equals(waiting.message()));
        }
        refused.set(null);
    }

    private void refill(LoadedSets before, Slot slot, SetFiles files) {
        read(
                slot,
                reader(files),
                (opened, warnings, work) -> before.refill(slot, files, opened, warnings, work),
                loaded -> install(loaded, slot));
    }

    private static Function<Work, List<Reading>> reader(SetFiles files) {
        return work -> Engine.quiet(work).read(files.files(), Corrections.NONE);
    }

    /** A change that overtakes another is made on top of it, so that neither is lost. */
    private void change(BiFunction<LoadedSets, Work, LoadedSets> change) {
        LoadedSets before = loaded();

        Function<Work, LoadedSets> earlier =
                changing != null && !changing.job().isAbandoned() ? changing.task() : work -> before;
        Function<Work, LoadedSets> task = work -> change.apply(earlier.apply(work), work);
        Changing started = new Changing(lane.run("Reading", task, loaded -> install(loaded, data.shownSlot())), task);
        changing = started;
        started.job().whenEnded(() -> changing = started.equals(changing) ? null : changing);
    }

    private void read(
            Slot slot, Function<Work, List<Reading>> reader, Completion completion, Consumer<LoadedSets> onLoaded) {
        Function<Work, Runnable> task = work -> {
            List<Reading> readings = reader.apply(work);
            ProfileSet opened;
            try {
                opened = Engine.quiet(work).open(readings);
            } catch (InputException e) {
                return () -> {
                    forgetRefused();
                    retry = mended -> read(slot, mended, completion, onLoaded);
                    refused.set(new Refused(slot, readings, String.valueOf(e.getMessage())));
                    notices.fail(e);
                };
            }
            List<String> warnings = new ArrayList<>();
            LoadedSets loaded = completion.apply(opened, warnings::add, work);
            return () -> {
                onLoaded.accept(loaded);
                warnings.forEach(notices::warn);
            };
        };
        lane.run("Opening", task, Runnable::run);
    }

    private void install(LoadedSets loaded, Slot toShow) {
        List<String> old = warnings();
        sets = loaded;
        List<String> now = warnings();
        forgetRefused();
        // An earlier failure was about the data as it was.
        notices.open()
                .removeIf(notice -> notice.level() == Notices.Level.ERROR
                        || (old.contains(notice.text()) && !now.contains(notice.text())));
        data.open(loaded.training(), loaded.test(), toShow);
        now.stream().filter(warning -> !old.contains(warning)).forEach(notices::warn);
        onChange.run();
    }

    private List<String> warnings() {
        return sets == null ? List.of() : sets.warnings();
    }

    private LoadedSets loaded() {
        return Objects.requireNonNull(sets, "No data is open");
    }
}
