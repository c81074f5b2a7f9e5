package likeness.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import likeness.format.file.SafeFile;
import likeness.learn.Settings;
import likeness.work.Work;

/** Everything that the pages share. It needs no window, and is used on the UI thread only. */
public final class Workspace {
    private final Notices notices = new Notices();
    private final DataSets data = new DataSets();
    private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.defaults());
    private final LongProperty changes = new SimpleLongProperty();
    private final StringProperty page = new SimpleStringProperty("Training");
    private final BooleanProperty asksForExperiments = new SimpleBooleanProperty();
    private final BooleanExpression showsExperiments = asksForExperiments.or(data.hasTruth());
    private final OpenJob job;
    private final Jobs jobs;
    private final DataLoader loader;
    private final Results results;
    private final Runs runs;
    private final RunControl control;

    public Workspace(Executor uiThread) {
        jobs = new Jobs(uiThread, notices);
        loader = new DataLoader(data, jobs, notices, this::markChanged);
        results = new Results(data, jobs, notices);
        job = new OpenJob(this);
        runs = new Runs(this);
        control = new RunControl(this);
    }

    public Notices notices() {
        return notices;
    }

    public Jobs jobs() {
        return jobs;
    }

    public DataSets data() {
        return data;
    }

    public DataLoader loader() {
        return loader;
    }

    /** The settings in the sidebar's form. Setting them changes the form. */
    public ObjectProperty<Settings> settings() {
        return settings;
    }

    /** The title of the page in front. Setting it turns to that page. */
    public StringProperty page() {
        return page;
    }

    /** Whether the user wants the parts for studying models even with no truth. */
    public BooleanProperty asksForExperiments() {
        return asksForExperiments;
    }

    /** Whether the window has the parts for studying models. Without them, it has only the steps of an analyst's job. */
    public BooleanExpression showsExperiments() {
        return showsExperiments;
    }

    public Results results() {
        return results;
    }

    public OpenJob job() {
        return job;
    }

    public Runs runs() {
        return runs;
    }

    public RunControl control() {
        return control;
    }

    /** Writes a file in the background, unless it is one of the open data files, and says when it is saved. */
    public void save(Path file, Consumer<Work> writing) {
        List<Path> inputs = data.paths();
        jobs.perform(
                "Saving " + file.getFileName(),
                work -> {
                    SafeFile.checkOutput(file, inputs);
                    writing.accept(work);
                },
                () -> notices.tell("Saved " + file + "."));
    }

    /** Says that there is work to save. A recovery copy of the project is written straight away. */
    public void markChanged() {
        changes.set(changes.get() + 1);
    }

    /** Counts the calls of {@link #markChanged()}. */
    public ReadOnlyLongProperty changes() {
        return changes;
    }
}
