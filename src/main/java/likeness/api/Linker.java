package likeness.api;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import likeness.cluster.HardRule;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.ProjectRun;
import likeness.engine.Slot;
import likeness.format.data.Reading;
import likeness.format.file.Origin;
import likeness.format.table.Source;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Training;
import likeness.lookup.LookupSettings;
import likeness.project.Destinations;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.work.Plugins;
import likeness.work.Work;

/**
 * Finds the rows that describe the same entity, within one table or across several.
 *
 * <pre>{@code
 * Matches matches = new Linker().match(Rows.inFile(Path.of("customers.csv")));
 * matches.writeClusters(Path.of("clusters.csv"));
 * }</pre>
 *
 * <p>A linker is immutable, safe to share between threads, and needs no closing. A job runs on the calling thread and
 * on daemon threads of its own, which end soon after it. It never prints, exits, or uses the common fork-join pool.
 *
 * <p>Any job throws {@link LikenessException} for a fault in its input. Interrupting the calling thread ends it with a
 * {@link CancellationException}, and leaves the thread's interrupt flag set.
 */
public final class Linker {
    private final int threads;
    private final ObjDoubleConsumer<String> progress;
    private final Consumer<String> warnings;
    private final Settings settings;
    private final Plugins plugins;
    private final Guidance guidance;

    /** A linker that uses every core, trains with the default settings, and reports nothing. */
    public Linker() {
        this(
                Runtime.getRuntime().availableProcessors(),
                (stage, fraction) -> {},
                warning -> {},
                Settings.defaults(),
                Plugins.NONE,
                Guidance.NONE);
    }

    private Linker(
            int threads,
            ObjDoubleConsumer<String> progress,
            Consumer<String> warnings,
            Settings settings,
            Plugins plugins,
            Guidance guidance) {
        this.guidance = guidance;
        this.plugins = plugins;
        this.threads = threads;
        this.progress = progress;
        this.warnings = warnings;
        this.settings = settings;
    }

    /** A copy that runs each job on this many threads. With 1 it starts none. The number changes no result. */
    public Linker withThreads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("The number of threads must be at least 1, not " + count + ".");
        }
        return new Linker(count, progress, warnings, settings, plugins, guidance);
    }

    /** A copy that reports each stage of a job, and how far it is from 0 to 1. The listener is called often, on any of the job's threads. */
    public Linker withProgress(ObjDoubleConsumer<String> listener) {
        return new Linker(threads, listener, warnings, settings, plugins, guidance);
    }

    /** A copy that passes on warnings, such as one about a column that the model has never seen, on the calling thread. */
    public Linker withWarnings(Consumer<String> listener) {
        return new Linker(threads, progress, listener, settings, plugins, guidance);
    }

    /**
     * A copy that trains with another setting, such as {@code withSetting("seed", "7")}.
     *
     * @param name a setting of the {@code train} command, without its dashes
     * @throws LikenessException if there is no such setting, or it cannot take the value
     */
    public Linker withSetting(String name, String value) {
        return LikenessException.guard(() ->
                new Linker(threads, progress, warnings, settings.with(Setting.named(name), value), plugins, guidance));
    }

    /**
     * A copy that can train with the {@linkplain likeness.spi.Operator operators} of a jar, whose code it runs.
     *
     * @throws LikenessException if the jar holds none, or one cannot be loaded
     */
    public Linker withPlugin(Path jar) {
        return LikenessException.guard(
                () -> new Linker(threads, progress, warnings, settings, plugins.with(jar), guidance));
    }

    /** A copy that joins only rows which agree in the column. A blank agrees with nothing. Rules add to a model's own. */
    public Linker within(String column) {
        return guidedBy(guidance.with(HardRule.Kind.WITHIN, column));
    }

    /** A copy that puts no two values of the column into one cluster. Blanks do not differ, nor do spellings of one phone number or date. */
    public Linker neverIfDifferent(String column) {
        return guidedBy(guidance.with(HardRule.Kind.NEVER_IF_DIFFERENT, column));
    }

    /** A copy that joins all rows which agree in the column, unless an answer or another rule forbids it. Blanks and placeholders do not agree. */
    public Linker alwaysIfSame(String column) {
        return guidedBy(guidance.with(HardRule.Kind.ALWAYS_IF_SAME, column));
    }

    /**
     * A copy that obeys these answers, which beat any rule and teach a model that is learned from the rows.
     *
     * @param answers a filled {@linkplain Matches#writeReviewSheet review sheet}, or the columns {@code left_id}, {@code right_id} and {@code same}
     */
    public Linker withAnswers(Rows answers) {
        return guidedBy(guidance.with(answers.request().source()));
    }

    private Linker guidedBy(Guidance other) {
        return new Linker(threads, progress, warnings, settings, plugins, other);
    }

    /** Deduplicates one table, or links several, with a model that is learned from the rows alone. */
    public Matches match(Rows... tables) {
        return carryOut(MatchJob.PLAIN, tables);
    }

    /** Deduplicates one table, or links several, with a model that was trained or learned before. */
    public Matches match(MatchModel model, Rows... tables) {
        return carryOut(MatchJob.PLAIN.withModel(new ModelChoice.Given(model.internal())), tables);
    }

    /**
     * Does what a saved project did, as the {@code run} command does. The cluster ids are noted in a file beside the
     * project, so that the next run continues them.
     *
     * @param replacements by the name or path of one of the project's files, a newer file to read in its place
     * @param folder takes the project's exports, or {@code clusters.csv} if it has none
     * @param allowed the databases that the project may read, under the same addresses. It is refused any other.
     */
    public Matches runProject(Path project, Map<String, Path> replacements, Path folder, Database... allowed) {
        Map<String, Origin> newer = new HashMap<>();
        replacements.forEach((old, file) -> newer.put(old, Origin.of(file)));
        return run(engine -> new Matches(
                this,
                new ProjectRun(project, warnings, work())
                        .carryOut(
                                newer,
                                new Destinations(project, Optional.of(folder), false),
                                List.of(),
                                address -> Stream.of(allowed)
                                        .map(Database::login)
                                        .filter(login -> login.address().equals(address))
                                        .findFirst())));
    }

    private Matches carryOut(MatchJob job, Rows[] tables) {
        return run(engine -> {
            ProfileSet set = open(engine, tables);
            return new Matches(this, engine.carryOut(set, guidance.addTo(job, set, engine)));
        });
    }

    /** Indexes a master list for single queries that have some of its own columns. */
    public Master index(Rows master) {
        return index(Optional.empty(), master, Optional.empty());
    }

    /** Indexes a master list for these queries, and for any others with their columns, which need not be named as the master's. */
    public Master index(Rows master, Rows queries) {
        return index(Optional.empty(), master, Optional.of(queries));
    }

    /** As {@link #index(Rows)}, with a model that was trained or learned before. */
    public Master index(MatchModel model, Rows master) {
        return index(Optional.of(model), master, Optional.empty());
    }

    /** As {@link #index(Rows, Rows)}, with a model that was trained or learned before. */
    public Master index(MatchModel model, Rows master, Rows queries) {
        return index(Optional.of(model), master, Optional.of(queries));
    }

    private Master index(Optional<MatchModel> model, Rows master, Optional<Rows> queries) {
        return run(engine -> new Master(
                this,
                Stream.concat(Stream.of(master), queries.stream())
                        .flatMap(rows -> rows.request().source().file().stream())
                        .toList(),
                engine.index(
                        open(engine, new Rows[] {master}),
                        queries.map(rows -> read(engine, rows).get(0)),
                        LookupSettings.of(model.map(MatchModel::internal)))));
    }

    /** Trains a model on tables with a {@linkplain Rows#withTruth truth column}. */
    public MatchModel train(Rows... tables) {
        return train(Optional.empty(), tables);
    }

    /**
     * Trains a model on tables whose matches are listed in another table.
     *
     * @param truth an id and an entity on each row; or a left and a right id, with or without a label
     */
    public MatchModel trainWithTruth(Rows truth, Rows... tables) {
        return train(Optional.of(truth.request().source()), tables);
    }

    private MatchModel train(Optional<Source> truth, Rows[] tables) {
        return run(engine -> {
            ProfileSet labelled = engine.withTruth(open(engine, tables), truth, Slot.TRAINING);
            return new MatchModel(
                    engine.train(labelled, settings, Training.Pace.TO_THE_END).model());
        });
    }

    <T> T run(Function<Engine, T> job) {
        return LikenessException.guard(() -> job.apply(new Engine(work(), warnings)));
    }

    Work work() {
        return new Work(threads, progress::accept).with(plugins);
    }

    private static ProfileSet open(Engine engine, Rows[] tables) {
        if (tables.length == 0) {
            throw new IllegalArgumentException("Give at least one table.");
        }
        return engine.open(read(engine, tables));
    }

    private static List<Reading> read(Engine engine, Rows... tables) {
        List<Reading> readings =
                engine.read(Arrays.stream(tables).map(Rows::request).toList(), Corrections.NONE);
        readings.forEach(Corrections::checkRequest);
        return readings;
    }
}
