package likeness.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import likeness.cluster.Clusters;
import likeness.cluster.HardRules;
import likeness.evaluate.PairEvaluation;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.data.OpenedTruth;
import likeness.format.data.Reading;
import likeness.format.export.Exports;
import likeness.format.export.TypedColumns;
import likeness.format.model.ModelFile;
import likeness.format.table.Layout;
import likeness.format.table.Sink;
import likeness.format.table.Source;
import likeness.history.Changes;
import likeness.index.LinkType;
import likeness.lab.run.Course;
import likeness.lab.run.Metrics;
import likeness.lab.run.Run;
import likeness.lab.sweep.Experiment;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.Task;
import likeness.lab.tune.RaceResult;
import likeness.lab.tune.Tuner;
import likeness.lab.tune.TuningPlan;
import likeness.learn.Model;
import likeness.learn.Settings;
import likeness.learn.Training;
import likeness.lookup.Lookup;
import likeness.lookup.LookupSettings;
import likeness.lookup.MasterIndex;
import likeness.match.MatchResult;
import likeness.match.ModelFields;
import likeness.match.Pipeline;
import likeness.project.Export;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.project.ProjectSignature;
import likeness.report.HtmlReport;
import likeness.review.Oracle;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Every whole job of Likeness: open, match, train, review, evaluate, export and save. An engine is only the threads
 * that a job runs on and the place where its warnings go, so make one for each job. Every method may be slow, and
 * throws {@link InputException} for a fault in what the user gave.
 */
public final class Engine {
    /**
     * A trained model, and how its training went.
     *
     * @param isComplete false if the run was ended before its settings' length
     */
    public record Trained(Model model, Course course, boolean isComplete) {}

    private final Work work;
    private final Consumer<String> warnings;

    public Engine(Work work, Consumer<String> warnings) {
        this.work = work;
        this.warnings = warnings;
    }

    /** An engine that drops warnings: for a caller that reads them from {@link ProfileSet}, or has shown them before. */
    public static Engine quiet(Work work) {
        return new Engine(work, warning -> {});
    }

    /** Reads the files and opens them as one set, with no truth yet. */
    public ProfileSet open(List<DataFile> files, Corrections corrections) {
        return open(read(files, corrections));
    }

    /** The first half of opening. Ids are not checked yet, so a caller can let the user mend a file with bad ones. */
    public List<Reading> read(List<DataFile> files, Corrections asked) {
        files.forEach(file -> file.source().file().ifPresent(ProjectSignature::refuseAsData));
        List<Reading> readings = OpenedData.readEach(files, work);
        Corrections corrections = asked.checkedAgainst(readings);
        return readings.stream()
                .map(reading -> reading.corrected(corrections.applyTo(reading), work))
                .toList();
    }

    /** The second half of opening: checks the ids, and lines up the files' columns. */
    public ProfileSet open(List<Reading> readings) {
        OpenedData data = OpenedData.of(readings, work);
        data.warnings().forEach(warnings);
        return ProfileSet.whole(FileSet.of(data));
    }

    /** The set with the truth of the source or, given none, of its truth column. With neither it has no truth. */
    public ProfileSet withTruth(ProfileSet set, Optional<Source> truthSource, Slot slot) {
        FileSet files = set.source().withTruth(truthSource, slot, work);
        files.truth().ifPresent(truth -> truth.warnings().forEach(warnings));
        return ProfileSet.whole(files);
    }

    /** Matches with a model that is learned from the profiles alone. Any truth of the set is not read. */
    public MatchResult match(ProfileSet set) {
        return match(set, LinkType.ALL);
    }

    /** The same, where the user knows how the sources link. */
    public MatchResult match(ProfileSet set, LinkType linkType) {
        return match(set, linkType, HardRules.NONE);
    }

    /** The same, under the user's rules. */
    public MatchResult match(ProfileSet set, LinkType linkType, HardRules rules) {
        MatchResult result = set.unaided(linkType, rules, work);
        if (result.isBlind()) {
            warnings.accept(
                    "Every column was taken for noise or a timestamp, so nothing was compared. Correct the type of any that tells who is meant.");
        }
        return result;
    }

    /** Lines the set's columns up with the model's fields, and warns of all that is not as in training. */
    public ModelFields lineUp(ProfileSet set, Model model) {
        return ModelFields.of(model, set.dataset(), warnings);
    }

    /** Matches with a model. The result has the model that was used, which {@link #lineUp} may have replaced. */
    public MatchResult match(ProfileSet set, Model model) {
        return match(lineUp(set, model));
    }

    public MatchResult match(ModelFields fields) {
        return Pipeline.match(fields, work);
    }

    /** Prepares to score chosen pairs. Only a model that has yet to learn from the clusters needs them. */
    public Scoring score(ModelFields fields) {
        return fields.isPriorAlone()
                ? match(fields).scoring()
                : fields.model().scorer().score(fields.dataset(), fields.model().linkType(), work);
    }

    /** Trains on the set's truth. A run that the pace ends early gives its best model so far. */
    public Trained train(ProfileSet set, Settings settings, Training.Pace pace) {
        settings.idleChoices().forEach(warnings);
        Training training = set.trainer().start(settings, work).run(pace);
        Model model = training.finish();
        return new Trained(model, Course.of(training), training.isDone());
    }

    /** Trains again with a run's settings and seed, and tells whether every number came out the same. */
    public boolean replay(ProfileSet set, Run run) {
        if (!run.model().wasMadeFrom(set.dataset())) {
            throw new InputException(run.name() + " was trained on other data than " + set.name()
                    + " holds now, so it cannot be replayed.");
        }
        int generations = run.course().history().size();
        Trained again = train(set, run.settings().orElseThrow(), training -> training.generations() < generations);
        return run.agreesWith(again.course(), again.model());
    }

    /**
     * Runs the plan on each task. Cancelling gives the runs that had finished.
     *
     * @param watcher called after each run, on any thread, with a way to ask for the results so far
     */
    public List<SweepResult> sweep(SweepPlan plan, List<Task> tasks, Consumer<Supplier<List<SweepResult>>> watcher) {
        return Experiment.run(plan, tasks, work, watcher);
    }

    /** Races settings on held-back entities. Cancelling gives the race as it stood. */
    public RaceResult tune(TuningPlan plan, List<Task> tasks, Consumer<RaceResult> watcher) {
        return new Tuner(plan, tasks).run(work, watcher);
    }

    /** Matches with no model, then asks the oracle at most this many questions and learns from each answer. */
    public ReviewSession.Outcome review(ProfileSet set, LinkType linkType, Oracle oracle, int questions) {
        return ReviewSession.start(set).linking(linkType).play(oracle, questions, work);
    }

    /** An oracle that looks its answers up in a truth file, and is unsure of any pair that the file leaves open. */
    public Oracle oracle(ProfileSet set, Source truthSource) {
        OpenedTruth opened = set.files().withTestTruth(Optional.of(truthSource), work);
        opened.warnings().forEach(warnings);
        return opened.truth()::answer;
    }

    /** Compares a match of the set with the set's truth, if it has any. */
    public Result evaluate(ProfileSet set, MatchResult matched) {
        Optional<PairEvaluation> evaluation = set.truth().map(truth -> {
            work.report("Comparing with the truth", 0);
            return matched.evaluate(truth, work);
        });
        return new Result(set, matched, evaluation, evaluation.map(pairs -> Metrics.of(matched, pairs)));
    }

    /** Matches with the model, and evaluates. */
    public Result evaluate(ProfileSet set, Model model) {
        return evaluate(set, match(set, model));
    }

    /** A model's figures on the set; empty if the set has no truth, or lacks the fields that the model needs. */
    public Optional<Metrics> measure(ProfileSet set, Model model) {
        return set.truth().isPresent() && ModelFields.canAlign(model, set.dataset())
                ? evaluate(set, model.withRules(model.rules().on(set.dataset())))
                        .metrics()
                : Optional.empty();
    }

    /** Adds to a job the answers of a filled review sheet or of labelled pairs, and warns of those that cannot stand. */
    public HandRound.Answered withAnswers(ProfileSet set, MatchJob job, Source answers) {
        return HandRound.bringBack(set, job, answers, warnings, work);
    }

    /** Does the whole job: {@link #match(ProfileSet, MatchJob)}, then {@link #export}. */
    public Outcome carryOut(ProfileSet set, MatchJob job) {
        Outcome outcome = export(set, match(set, job), job);
        outcome.ruleWarnings().forEach(warnings);
        return outcome;
    }

    /** Scores and clusters as the job says. The result's model still has its own threshold. */
    public MatchResult match(ProfileSet set, MatchJob job) {

        if (job.model() instanceof ModelChoice.Given given) {
            return apply(set, given.model(), job);
        }
        return ((ModelChoice.FromData) job.model())
                .learned()
                .filter(learned -> learned.wasMadeFrom(set.dataset()))
                .map(learned -> apply(set, learned, job))
                .orElseGet(() -> learn(set, job));
    }

    private MatchResult apply(ProfileSet set, Model model, MatchJob job) {
        return match(set, job.clustering().relink(model).withRules(job.rulings().rules()));
    }

    private MatchResult learn(ProfileSet set, MatchJob job) {
        LinkType linkType = job.clustering().linkType().orElse(LinkType.ALL);
        MatchResult unaided = match(set, linkType, job.rulings().rules());
        ReviewSession review = set.review(job.rulings()).linking(linkType);
        MatchResult taught = review.answers().teaching().decided().isEmpty() ? unaided : review.retrain(work);
        return taught.decidedAs(job.clustering().relink(taught.model()), work);
    }

    /** Binds a match of the set by the job's rulings, cuts it at the job's threshold, and writes the job's exports. */
    public Outcome export(ProfileSet set, MatchResult matched, MatchJob job) {
        Outcome outcome = Outcome.of(set, matched, job, work);
        job.exports().forEach(export -> write(outcome, export));
        return outcome;
    }

    /** Writes one more export of an outcome. */
    public void write(Outcome outcome, Export asked) {
        Export export = asked.sparing(outcome.data().files().requests());
        Dataset dataset = outcome.result().dataset();
        Clusters clusters = outcome.clusters();
        Sink sink = TypedColumns.over(export.sink(), dataset);
        switch (export.content()) {
            case CLUSTERS -> Exports.clusters(sink, dataset, clusters, outcome.ids(), outcome.confidence(), work);
            case MERGED ->
                Exports.merged(
                        sink, dataset, clusters, outcome.ids(), outcome.confidence(), export.survivorship(), work);
            case ORIGINS ->
                Exports.origins(
                        export.sink(),
                        dataset,
                        clusters,
                        outcome.ids(),
                        outcome.confidence(),
                        export.survivorship(),
                        work);
            case REPORT ->
                HtmlReport.write(
                        export.file()
                                .orElseThrow(() ->
                                        new InputException("A report is a web page, so it can only go to a file.")),
                        outcome.account(),
                        work);
            case REVIEW_SHEET -> HandRound.sendOut(outcome, export, work);

            case CHANGES ->
                Exports.changes(sink, outcome.changes().map(Changes::all).orElse(List.of()), work);
            case PAIRS ->
                Exports.scoredPairs(sink, dataset, outcome.result().scoring().links(), outcome.threshold(), work);
        }
    }

    /** Prepares the set as a master for queries with these examples' columns or, given none, with its own. */
    public MasterIndex index(ProfileSet master, Optional<Reading> examples, LookupSettings settings) {
        examples.ifPresent(reading -> reading.warnings().forEach(warnings));
        if (examples.isEmpty()) {
            return MasterIndex.of(master.dataset(), settings, warnings, work);
        }
        Reading queries = examples.get();
        MasterIndex index = new MasterIndex(master.dataset(), queries.file(), settings, warnings, work);
        Layout asked = queries.request().layout();
        if (asked.header() == Layout.Header.AUTO
                && queries.report().layout().header() == Layout.Header.PRESENT
                && index.findsColumnNames()) {
            warnings.accept("The first line of " + queries.file().table().name()
                    + " is in the master, so it is read as a row and not as a header.");
            DataFile bare = DataFile.of(queries.request().source()).withLayout(asked.withHeader(Layout.Header.MISSING));
            return index(master, Optional.of(Reading.of(bare, work)), settings);
        }
        return index;
    }

    /** Looks each query up in the set. The queries need no ids, and may repeat them. */
    public Lookup lookUp(Reading queries, ProfileSet master, LookupSettings settings) {
        return index(master, Optional.of(queries), settings).findAll(work);
    }

    public static Model loadModel(Path file) {
        return ModelFile.read(file);
    }

    public static void saveModel(Path file, Model model) {
        ModelFile.write(file, model);
    }
}
