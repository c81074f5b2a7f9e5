package likeness.bench;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.data.Sample;
import likeness.format.table.FileSource;
import likeness.ga.Generation;
import likeness.ga.Weights;
import likeness.lab.run.Course;
import likeness.lab.statistics.Quartiles;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.score.cosine.CosineLoss;
import likeness.score.cosine.Fitness;
import likeness.score.cosine.ValueIndex;
import likeness.truth.LabelledData;
import likeness.work.Work;

/**
 * Times one genetic algorithm on Likeness and on Jenetics, from profiles in memory to the last generation. Each argument
 * is a task's folder, with its profiles in {@code train/} and their truth in {@code train-truth.csv}.
 */
public final class BesideJenetics {
    private static final Settings SETTINGS = Settings.of(ModelKind.COSINE).with(Setting.SELECTION, "tournament");
    private static final Settings SHORT = SETTINGS.with(Setting.GENERATIONS, "2");
    private static final int WARM_UPS_ON_SAMPLE = 150;
    private static final int WARM_UPS_ON_TASK = 2;
    private static final int MOST_REPEATS = 41;
    private static final long REPEAT_FOR_NANOS = 4_000_000_000L;

    private record Timing(double millis, double busyCores, int repeats, Outcome outcome) {}

    private final Work work = Work.onAllCores();
    /** The common pool, which is Jenetics' default, has one thread fewer than there are cores. */
    private final Executor threads = new ForkJoinPool(work.threads());

    private BesideJenetics() {}

    public static void main(String[] folders) throws IOException {
        BesideJenetics bench = new BesideJenetics();
        bench.compare("sample", Sample.PAPER_TRAIN.load(bench.work), SETTINGS, WARM_UPS_ON_SAMPLE);
        for (String folder : folders) {
            Path task = Path.of(folder);
            bench.compare(String.valueOf(task.getFileName()), bench.read(task), SHORT, WARM_UPS_ON_TASK);
        }
    }

    private void compare(String name, LabelledData data, Settings warmUp, int warmUps) {
        int genes = data.dataset().fields().size();
        PairArrays plain = PairArrays.of(data);
        PairArrays merged = plain.merged();
        CosineLoss own = new CosineLoss(ValueIndex.of(data, work), data.truth(), work);
        double[] probe = Weights.uniform(genes, 0, 1, new SplittableRandom(1)).genes();
        double expected = own.of(Fitness.LOG_LOSS, List.of(probe), work)[0];
        require(
                Math.abs(plain.loss(probe) / expected - 1) < 1e-9 && Math.abs(merged.loss(probe) / expected - 1) < 1e-9,
                "the same loss");
        print(
                "%n%s: %,d profiles, %d genes, %,d pairs, %,d that share a value, %,d merged",
                name, data.dataset().size(), genes, data.truth().known(), own.sharingPairs(), own.kinds());

        Trainer prepared = new Trainer(data);
        prepared.prepare(ModelKind.COSINE, work);
        List<Function<Settings, Outcome>> sides = List.of(
                settings -> likeness(new Trainer(data), settings),
                settings -> new JeneticsRun(settings, genes, threads).on(PairArrays.of(data)),
                settings -> likeness(prepared, settings),
                settings -> new JeneticsRun(settings, genes, threads).on(merged));
        // All warm up in turn before any is timed, so that the JIT has as long for one as for another.
        for (int i = 0; i < warmUps; i++) {
            sides.forEach(side -> side.apply(warmUp));
        }
        List<Timing> timings = sides.stream().map(BesideJenetics::time).toList();
        report("with preparation", timings.get(0), timings.get(1));
        report("merged on both sides, search alone", timings.get(2), timings.get(3));
    }

    private Outcome likeness(Trainer trainer, Settings settings) {
        Training training = trainer.start(settings, work).runToEnd();
        List<Generation> history = training.history();
        return new Outcome(
                Course.of(training).best().orElseThrow(),
                history.get(history.size() - 1).evaluations());
    }

    /** The median of as many runs as fit in a few seconds. */
    private static Timing time(Function<Settings, Outcome> run) {
        System.gc();
        DoubleArrayList millis = new DoubleArrayList();
        long cpuBefore = cpuNanos();
        long first = System.nanoTime();
        Outcome outcome;
        do {
            long started = System.nanoTime();
            outcome = run.apply(SETTINGS);
            millis.add((System.nanoTime() - started) / 1e6);
        } while (millis.size() < MOST_REPEATS && System.nanoTime() - first < REPEAT_FOR_NANOS);
        double busyCores = (double) (cpuNanos() - cpuBefore) / (System.nanoTime() - first);
        return new Timing(Quartiles.of(millis.toDoubleArray()).median(), busyCores, millis.size(), outcome);
    }

    static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    private static void report(String what, Timing own, Timing peer) {
        require(own.outcome().evaluations() == peer.outcome().evaluations(), "as many evaluations");
        print(
                "  %s, %,d evaluations: %.1f times as fast",
                what, own.outcome().evaluations(), peer.millis() / own.millis());
        print("Likeness", own);
        print("Jenetics", peer);
    }

    private static void print(String side, Timing timing) {
        print(
                "    %s %,10.1f ms (median of %2d, %.1f cores busy), best loss %.6f",
                side,
                timing.millis(),
                timing.repeats(),
                timing.busyCores(),
                timing.outcome().bestLoss());
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("The two sides do not have " + what);
        }
    }

    private LabelledData read(Path task) throws IOException {
        try (Stream<Path> files = Files.list(task.resolve("train"))) {
            return OpenedData.read(files.sorted().map(DataFile::of).toList(), work)
                    .withTruth(Optional.of(FileSource.of(task.resolve("train-truth.csv"))), work)
                    .labelled();
        }
    }
}
