package likeness.ui.rules;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.evaluate.RuleEvaluation;
import likeness.format.file.Origin;
import likeness.format.model.RuleFile;
import likeness.ga.Generation;
import likeness.learn.Settings;
import likeness.learn.TableTraining;
import likeness.learn.rules.CodedTable;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The state of the Rules page for tables. A change that fails, such as a file that cannot be read, changes nothing. */
final class RulesModel {
    private static final int MEMBERS_SHOWN = 200;
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long SLOW_MOTION_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** A run as it stands. */
    record Progress(List<Generation> history, List<TableTraining.Member> population, TableRules rules) {
        static Progress of(TableTraining training) {
            return new Progress(training.history(), training.strongest(MEMBERS_SHOWN), training.rules());
        }
    }

    private record Learned(OpenStudy open, Progress last, List<String> warnings) {}

    private final Workspace workspace;
    private final Lane lane;
    private final ObjectProperty<Study> study = new SimpleObjectProperty<>(Study.sample());
    private final ObjectProperty<@Nullable OpenStudy> open = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Progress> progress = new SimpleObjectProperty<>();
    private final BooleanProperty learning = new SimpleBooleanProperty();
    private final BooleanProperty showsTest = new SimpleBooleanProperty(true);
    private AtomicBoolean stopped = new AtomicBoolean();
    private Settings lastRun = study.get().settings();
    private volatile boolean slowMotion;

    RulesModel(Workspace workspace) {
        this.workspace = workspace;
        this.lane = workspace.jobs().lane();
    }

    ReadOnlyObjectProperty<Study> study() {
        return study;
    }

    ReadOnlyObjectProperty<@Nullable OpenStudy> open() {
        return open;
    }

    /** The run under way, or else the last one's end. */
    ReadOnlyObjectProperty<@Nullable Progress> progress() {
        return progress;
    }

    ReadOnlyBooleanProperty learning() {
        return learning;
    }

    BooleanExpression busy() {
        return lane.busy();
    }

    /** Whether figures and rows are those of the test table, where there is one. */
    BooleanProperty showsTest() {
        return showsTest;
    }

    Optional<Table> shownTable() {
        return Optional.ofNullable(open.get()).flatMap(all -> shown(all.tables()));
    }

    /** Empty while a run is under way, since its rules keep changing. */
    Optional<RuleEvaluation> shownFigures() {
        return Optional.ofNullable(learning.get() ? null : open.get()).flatMap(all -> shown(all.applied()));
    }

    Optional<TableRules> rules() {
        return running()
                .map(Progress::rules)
                .or(() -> Optional.ofNullable(study.get().rules()));
    }

    List<Generation> history() {
        return running().map(Progress::history).orElse(study.get().history());
    }

    /** Those of the last run, which the form may have left since. */
    Settings settingsOfHistory() {
        return lastRun;
    }

    /** Calls the listener now, and whenever anything that is shown may have changed. */
    void watch(Runnable listener) {
        Stream.of(study, open, progress, learning, showsTest).forEach(source -> source.subscribe(listener));
        listener.run();
    }

    void setSlowMotion(boolean on) {
        slowMotion = on;
    }

    /** Takes a project's study, whose files {@link #read()} then opens. */
    void reset(Study saved) {
        lane.abandon();
        open.set(null);
        progress.set(null);
        lastRun = saved.settings();
        study.set(saved);
    }

    void read() {
        if (open.get() == null && !lane.busy().get()) {
            Study wanted = study.get();
            lane.run("Reading " + wanted.table().name(), work -> OpenStudy.of(wanted, Map.of(), work), this::show);
        }
    }

    void openTable(Path file) {
        Study wanted = study.get().onTable(origin(file));
        change(work -> OpenStudy.of(wanted, Map.of(), work));
    }

    void openTest(@Nullable Path file) {
        Study wanted = study.get().withTest(file == null ? null : origin(file));
        Map<Origin, Table> known = known();
        known.remove(wanted.test());
        change(work -> OpenStudy.of(wanted, known, work));
    }

    void applySaved(Path rulesFile, Path table) {
        Study wanted = study.get().onTable(origin(table));
        change(work -> OpenStudy.of(wanted.withRules(RuleFile.read(rulesFile), List.of()), Map.of(), work));
    }

    /** Changes what the next run does, and leaves the rules of the last. */
    void choose(UnaryOperator<Study> choice) {
        study.set(choice.apply(study.get()));
        workspace.markChanged();
    }

    void learn() {
        Study wanted = study.get();
        Map<Origin, Table> known = known();
        AtomicBoolean stop = new AtomicBoolean();
        stopped = stop;
        lastRun = wanted.settings();
        Consumer<Progress> watcher = workspace.jobs().coalesced(now -> {
            if (learning.get()) {
                progress.set(now);
            }
        });
        progress.set(null);
        learning.set(true);
        lane.run("Learning rules", work -> learn(OpenStudy.of(wanted, known, work), stop, watcher, work), learned -> {
                    learned.warnings().forEach(workspace.notices()::warn);
                    progress.set(learned.last());
                    show(learned.open());
                    workspace.markChanged();
                })
                .whenEnded(() -> learning.set(false));
    }

    /** Ends the run and keeps the best list so far. Before the first generation there is none to keep. */
    void stop() {
        stopped.set(true);
        if (progress.get() == null) {
            lane.abandon();
        }
    }

    private Learned learn(OpenStudy before, AtomicBoolean stop, Consumer<Progress> watcher, Work work) {
        Study wanted = before.study();
        CodedTable coded = new CodedTable(before.tables().get(0), wanted.classColumn(), wanted.treatments(), work);
        TableTraining training = new TableTraining(coded, wanted.settings(), work);
        long due = System.nanoTime();
        do {
            training.step();
            if (slowMotion || System.nanoTime() - due > 0) {
                watcher.accept(Progress.of(training));
                due = System.nanoTime() + REDRAW_NANOS;
                LockSupport.parkNanos(slowMotion ? SLOW_MOTION_NANOS : 0);
            }
        } while (!training.isDone() && !stop.get());
        Progress last = Progress.of(training);
        return new Learned(
                OpenStudy.of(wanted.withRules(last.rules(), last.history()), before.byFile(), work),
                last,
                coded.warnings());
    }

    private void change(Function<Work, OpenStudy> task) {
        lane.run("Reading the table", task, changed -> {
            if (changed.study().history().isEmpty()) {
                progress.set(null);
            }
            show(changed);
            workspace.markChanged();
        });
    }

    private void show(OpenStudy opened) {
        opened.warnings().forEach(workspace.notices()::warn);
        study.set(opened.study());
        open.set(opened);
    }

    private Optional<Progress> running() {
        return Optional.ofNullable(learning.get() ? progress.get() : null);
    }

    private Map<Origin, Table> known() {
        return Optional.ofNullable(open.get()).map(OpenStudy::byFile).orElseGet(HashMap::new);
    }

    private <T> Optional<T> shown(List<T> ofEachTable) {
        return ofEachTable.isEmpty()
                ? Optional.empty()
                : Optional.of(ofEachTable.get(showsTest.get() ? ofEachTable.size() - 1 : 0));
    }

    private static Origin origin(Path file) {
        return Origin.of(file.toAbsolutePath().normalize());
    }
}
