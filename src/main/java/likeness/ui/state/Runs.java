package likeness.ui.state;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.Result;
import likeness.engine.Slot;
import likeness.format.file.Origin;
import likeness.index.LinkType;
import likeness.lab.run.Course;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.match.MatchResult;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The runs made so far, newest first, and the one whose model the pages show. */
public final class Runs {

    /** Up to this size, every run is measured again on newly shown data; above it, only the current one. */
    private static final int QUICK_PROFILES = 20_000;

    private static final int TICKED_AT_ONCE = 6;

    /** A run keeps the model as it was given, even where its prior had to stand in for it in the result. */
    private record Applied(Model model, Result result) {}

    private final Workspace workspace;
    private final DataSets data;
    private final Results results;
    private final Lane adopting;
    private final Lane measuring;
    private final ObservableList<Run> all = FXCollections.observableArrayList();
    private final ObservableList<Run> readOnlyAll = FXCollections.unmodifiableObservableList(all);
    private final ObservableSet<Integer> ticked = FXCollections.observableSet(new LinkedHashSet<>());
    private final ObjectProperty<@Nullable Run> current = new SimpleObjectProperty<>();

    Runs(Workspace workspace) {
        this.workspace = workspace;
        this.data = workspace.data();
        this.results = workspace.results();
        this.adopting = workspace.jobs().lane();
        this.measuring = workspace.jobs().lane();
        data.shown().subscribe((before, now) -> {
            boolean wasLearning = adopting.busy().get() && isTeachable();
            adopting.abandon();
            measureMissing();
            if (before != null
                    && now != null
                    && wasCorrected(before, now)
                    && (isLearnedCurrent(before) || wasLearning)) {
                learnAgain();
            }
        });
    }

    public ObservableList<Run> all() {
        return readOnlyAll;
    }

    /** The numbers of the runs whose curves are overlaid. */
    public ObservableSet<Integer> ticked() {
        return ticked;
    }

    public ReadOnlyObjectProperty<@Nullable Run> current() {
        return current;
    }

    public void select(Run run) {
        Run before = current.get();
        current.set(run);
        if (before == null || before.number() != run.number()) {
            results.show(run.model(), null);
            measureMissing();
        }
    }

    /** Makes a result that answers have taught current, in the place of the last learned run. */
    public void adoptLearned(MatchResult taught) {
        adopt(Run.Origin.LEARNED, Run.LEARNED_NAME, (shown, work) -> taught);
    }

    /** Matches the shown data in the background and makes that current, in the place of an earlier run of this origin and name. */
    public Job adopt(Run.Origin origin, String name, BiFunction<ProfileSet, Work, MatchResult> match) {
        return adoptModel(origin, name, (shown, work) -> {
            Result result = Engine.quiet(work).evaluate(shown, match.apply(shown, work));
            return new Applied(result.matched().model(), result);
        });
    }

    private Job adoptModel(Run.Origin origin, String name, BiFunction<ProfileSet, Work, Applied> apply) {
        ProfileSet shown = Objects.requireNonNull(data.shown().get());
        long started = System.nanoTime();
        boolean isLearned = origin == Run.Origin.LEARNED;
        String title = isLearned ? "Finding duplicates" : "Applying " + name;
        return adopting.run(title, work -> apply.apply(shown, work), applied -> {
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started);
            Run before = current.get();
            double threshold = results.threshold().get();
            boolean keepsThreshold = before != null
                    && isLearned
                    && isLearnedCurrent()
                    && threshold != before.model().threshold();
            if (!isLearned) {
                workspace.job().change(job -> job.withMoreRules(applied.model().rules()));
            }
            all.removeIf(
                    run -> run.origin() == origin && (isLearned || run.name().equals(name)));
            add(new Run(nextNumber(), name, origin, applied.model(), Course.NONE, millis, Map.of()), applied.result());
            // Each answer retrains the model, which must not undo a threshold that the user has moved.
            if (keepsThreshold) {
                results.threshold().set(threshold);
            }
        });
    }

    /** Learns from the shown data alone, with no use of any truth and of no setting but Links. */
    public Job learnFromData() {
        LinkType linkType = chosenLinks();
        HardRules rules = workspace.job().rules();
        // A project from the match command may have chosen its linkage.
        Optional<Linkage> linkage = Optional.ofNullable(current.get())
                .filter(run -> run.origin() == Run.Origin.LEARNED)
                .map(run -> run.model().linkage());
        return adopt(Run.Origin.LEARNED, Run.LEARNED_NAME, (shown, work) -> {
            MatchResult found = Engine.quiet(work).match(shown, linkType, rules);
            return found.decidedAs(
                    found.model()
                            .withLinks(
                                    linkage.orElse(found.model().linkage()),
                                    found.model().linkType()),
                    work);
        });
    }

    /** Learns again if the current model was learned from an earlier edition of the data, as {@code run} does. */
    public void catchUpWithData() {
        if (isTeachable()
                && !isLearnedCurrent(Objects.requireNonNull(data.shown().get()))) {
            learnAgain();
        }
    }

    /** The old model's clusters, and its warnings about the new data, are shown only if the learning is cancelled. */
    private void learnAgain() {
        results.waitFor(learnFromData());
    }

    /** The run that {@link #learnFromData()} has made of the shown data and the Links setting as they are now. */
    public Optional<Run> learnedFromShown() {
        ProfileSet shown = Objects.requireNonNull(data.shown().get());
        return all.stream()
                .filter(run -> isLearnedFrom(run, shown))
                .filter(run -> run.model().linkType() == chosenLinks().on(shown.dataset()))
                .findFirst();
    }

    /** Changes the Links setting, and learns again if what is shown was learned from the data alone. */
    public void chooseLinks(String choice) {
        Settings settings = workspace.settings().get();
        if (!choice.equals(settings.text(Setting.LINKS))) {
            workspace.settings().set(settings.with(Setting.LINKS, choice));
            if (isTeachable()) {
                learnFromData();
            }
        }
    }

    private LinkType chosenLinks() {
        Settings settings = workspace.settings().get();
        return settings.isAuto(Setting.LINKS) ? LinkType.ALL : settings.choice(Setting.LINKS, LinkType.class);
    }

    /**
     * Whether answers on the shown data may retrain the current model. A trained or loaded model is the user's choice, and a second set is only matched.
     */
    public boolean isTeachable() {
        ProfileSet shown = data.shown().get();
        return shown != null && (data.shownSlot() == Slot.TRAINING ? isLearnedCurrent() : isLearnedCurrent(shown));
    }

    /** Applies a saved model to the shown data, and warns of columns that are not as in training. */
    public Job apply(Path modelFile) {
        Consumer<String> warn = workspace.jobs().relayed(workspace.notices()::warn);
        return adoptModel(Run.Origin.ADOPTED, Origin.of(modelFile).name(), (shown, work) -> {
            Model model = Engine.loadModel(modelFile);
            return new Applied(model, new Engine(work, warn).evaluate(shown, model));
        });
    }

    public BooleanExpression isAdopting() {
        return adopting.busy();
    }

    /** Removes a run, and offers to take that back until the list changes again. */
    public void remove(Run run) {
        List<Run> allBefore = List.copyOf(all);
        Set<Integer> tickedBefore = Set.copyOf(ticked);
        workspace.notices().dismissInformation();
        workspace.notices().inform("Removed " + run.name() + ".", new Notices.Offer("Undo", () -> {
            replaceAll(allBefore, tickedBefore, run.number());
            workspace.markChanged();
        }));
        all.removeIf(each -> each.number() == run.number());
        ticked.remove(run.number());
        workspace.markChanged();
        Run shown = current.get();
        if (shown != null && shown.number() == run.number()) {
            replaceAll(
                    List.copyOf(all),
                    Set.copyOf(ticked),
                    all.isEmpty() ? 0 : all.get(0).number());
        }
    }

    /** Replaces the list, as when a project is opened. */
    public void replaceAll(List<Run> runs, Set<Integer> tickedNumbers, int currentNumber) {
        adopting.abandon();
        current.set(null);
        results.show(null, null);
        all.setAll(runs);
        ticked.clear();
        ticked.addAll(tickedNumbers);
        runs.stream().filter(run -> run.number() == currentNumber).forEach(this::select);
    }

    /** Adds a run that was just trained, in the place of the preview if there is one. */
    void addTrained(Run.Origin origin, Engine.Trained trained, long millis, Result result) {
        all.removeIf(run -> run.origin() == Run.Origin.PREVIEW);
        int number = nextNumber();
        String name =
                origin == Run.Origin.PREVIEW ? "Preview" : "Run " + number + (trained.isComplete() ? "" : " (stopped)");
        add(new Run(number, name, origin, result.matched().model(), trained.course(), millis, Map.of()), result);
    }

    int nextNumber() {
        return all.stream()
                        .filter(run -> run.origin() != Run.Origin.PREVIEW)
                        .mapToInt(Run::number)
                        .max()
                        .orElse(0)
                + 1;
    }

    /** Whether a set has been replaced by one with other values, rather than put in the background. */
    private boolean wasCorrected(ProfileSet before, ProfileSet now) {
        return !before.equals(data.training().get())
                && !before.equals(data.test().get())
                && !before.dataset().equals(now.dataset());
    }

    private boolean isLearnedCurrent() {
        Run run = current.get();
        return run != null && run.origin() == Run.Origin.LEARNED;
    }

    private boolean isLearnedCurrent(ProfileSet from) {
        Run run = current.get();
        return run != null && isLearnedFrom(run, from);
    }

    private static boolean isLearnedFrom(Run run, ProfileSet set) {
        return run.origin() == Run.Origin.LEARNED && run.model().wasMadeFrom(set.dataset());
    }

    private void add(Run unmarked, Result result) {
        workspace.notices().dismissInformation();
        Run run = result.metrics()
                .map(metrics -> unmarked.withMetrics(result.data().key(), metrics))
                .orElse(unmarked);
        all.removeIf(each -> each.number() == run.number());
        all.add(0, run);
        ticked.add(run.number());
        ticked.retainAll(all.stream()
                .map(Run::number)
                .filter(ticked::contains)
                .limit(TICKED_AT_ONCE)
                .toList());
        current.set(run);
        results.show(run.model(), result);
        if (run.origin() != Run.Origin.PREVIEW) {
            workspace.markChanged();
        }
    }

    private void measureMissing() {
        ProfileSet shown = data.shown().get();
        measuring.abandon();
        if (shown == null || shown.truth().isEmpty()) {
            return;
        }
        List<Run> missing = all.stream()
                .filter(run -> !run.metrics().containsKey(shown.key()))
                .filter(run -> shown.dataset().size() <= QUICK_PROFILES || run.equals(current.get()))
                .toList();
        if (!missing.isEmpty()) {
            measuring.run("Measuring runs", work -> measure(missing, shown, work), measured -> {
                all.replaceAll(run -> measured.getOrDefault(run, run));
                current.set(measured.getOrDefault(current.get(), current.get()));
            });
        }
    }

    private static IdentityHashMap<@Nullable Run, Run> measure(List<Run> runs, ProfileSet shown, Work work) {
        IdentityHashMap<@Nullable Run, Run> measured = new IdentityHashMap<>();
        for (Run run : runs) {
            // A model of other data has no metrics here; choosing it says why.
            Engine.quiet(work)
                    .measure(shown, run.model())
                    .ifPresent(metrics -> measured.put(run, run.withMetrics(shown.key(), metrics)));
        }
        return measured;
    }
}
