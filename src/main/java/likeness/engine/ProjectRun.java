package likeness.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.format.sql.Login;
import likeness.history.Changes;
import likeness.history.Ledger;
import likeness.lab.run.Course;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.match.Pipeline;
import likeness.project.DataPlan;
import likeness.project.DatabaseAccess;
import likeness.project.Destinations;
import likeness.project.Digests;
import likeness.project.Export;
import likeness.project.IdHistory;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.project.Project;
import likeness.project.ProjectFile;
import likeness.project.RunLedger;
import likeness.project.SetFiles;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/** Does what a saved project did, with no window, perhaps on newer data. The project's file is never changed. */
public final class ProjectRun {
    private final Path file;
    private final Project saved;
    private final Consumer<String> warnings;
    private final Work work;

    public ProjectRun(Path file, Consumer<String> warnings, Work work) {
        this.file = file;
        this.saved = ProjectFile.read(file, work);
        this.warnings = warnings;
        this.work = work;
    }

    /** Saves a job that was done with no window as a project, which the window opens and a run repeats. */
    public static void save(Path file, Outcome outcome, Work work) {
        if (outcome.data().files().requests().stream()
                .anyMatch(read -> read.source().file().isEmpty())) {
            throw new InputException("A project holds no copy of its data, so the rows must be in files or databases.");
        }
        SetFiles request = outcome.data().request();
        SafeFile.checkOutput(
                file,
                request.origins().stream()
                        .flatMap(origin -> origin.path().stream())
                        .toList());
        Map<Origin, String> digests = new HashMap<>();
        request.origins()
                .forEach(origin -> digests.put(
                        origin.absolute(), Digests.of(origin, outcome.data().files(), work)));
        MatchJob job = outcome.job();
        Run run = job.model() instanceof ModelChoice.Given given
                ? run("Saved model", Run.Origin.ADOPTED, job.clustering().relink(given.model()))
                : run(
                        Run.LEARNED_NAME,
                        Run.Origin.LEARNED,
                        outcome.result().model().withThreshold(Pipeline.EVEN_ODDS));
        Project project = new Project(
                DataPlan.of(request.moved(Origin::absolute)),
                digests,
                job.clustering()
                        .linkType()
                        .map(links -> Settings.defaults().with(Setting.LINKS, EnumNames.of(links)))
                        .orElseGet(Settings::defaults),
                List.of(run),
                job.withIds(IdHistory.of(outcome.ledger(work).above(job.ids().highest()))),
                new Project.View(
                        "Clusters",
                        true,
                        run.number(),
                        List.of(),
                        job.clustering().threshold().orElse(run.model().threshold())),
                Map.of(),
                Optional.empty());
        ProjectFile.write(file, project);
    }

    /**
     * Matches, writes the exports, and notes the cluster ids for the next run.
     *
     * @param replacements for some of the project's files, by path or by name, the file to read in its place
     * @param more exports that the user asked for, beside the project's own
     * @param leave a login for each database that the user lets the project use
     */
    public Outcome carryOut(
            Map<String, Origin> replacements,
            Destinations destinations,
            List<Export> more,
            Function<DatabaseAddress, Optional<Login>> leave) {
        return carryOut(replacements, destinations, more, leave, (job, set) -> job);
    }

    /** The same, with a change to the job for this run alone, such as more answers. */
    public Outcome carryOut(
            Map<String, Origin> replacements,
            Destinations destinations,
            List<Export> more,
            Function<DatabaseAddress, Optional<Login>> leave,
            BiFunction<MatchJob, ProfileSet, MatchJob> change) {
        Project project = replacing(replacements);
        project.missing().stream().findFirst().ifPresent(lost -> {
            throw new InputException("Cannot find " + lost + ". If the data has moved, use --replace "
                    + lost.getFileName() + "=NEW_FILE.");
        });
        List<Path> inputs = new ArrayList<>(List.of(file, RunLedger.fileOf(file)));
        Stream.of(saved, project)
                .flatMap(each -> each.data().origins().stream())
                .forEach(origin -> origin.path().ifPresent(inputs::add));
        for (Path output :
                more.stream().flatMap(export -> export.file().stream()).toList()) {
            SafeFile.checkOutput(output, inputs);
            inputs.add(output);
        }
        List<Export> exports = new ArrayList<>(destinations.place(project.job().exports(), inputs, work));
        DatabaseAccess access = new DatabaseAccess(project);
        Function<DatabaseAddress, Login> logins = access.logins(exports, leave);
        exports.replaceAll(export -> access.allowed(export, logins));
        exports.addAll(more);
        MatchJob job = project.data().equals(saved.data()) ? saved.job() : jobWithItsPast();
        Engine engine = new Engine(work, warnings);
        ProfileSet set = open(access.allowed(logins), warnings);
        Outcome outcome = engine.carryOut(set, change.apply(job.withExports(exports), set));
        noteIds(outcome);
        return outcome;
    }

    /** A run on the wrong file must not cost the ids of the right one, so it only uses up the numbers that it gave. */
    private void noteIds(Outcome outcome) {
        Ledger given = outcome.ledger(work);
        Ledger ledger = given;
        Optional<Ledger> earlier =
                outcome.job().ids().ledgerFor(given.edition()).filter(past -> past.edition() != given.edition());
        if (earlier.isPresent() && outcome.changes().flatMap(Changes::doubt).isPresent()) {
            warnings.accept(
                    "The data has few of the earlier rows, so the next run continues the earlier cluster ids and not these. To start afresh, make a new project.");
            ledger = earlier.get().above(ledger.highest());
        }
        try {
            RunLedger.keep(file, saved, ledger);
        } catch (InputException e) {
            warnings.accept(e.getMessage() + " The next run will not know the cluster ids that are new in this one.");
        }
    }

    /** A project that has handed out no ids, or whose answers cannot follow edits, learns both from its own data. */
    private MatchJob jobWithItsPast() {
        MatchJob job = saved.job();
        if ((!job.ids().isEmpty() && !job.rulings().needsRenewal())
                || !saved.missing().isEmpty()
                || !new DatabaseAccess(saved).toAllow().isEmpty()) {
            return job;
        }
        ProfileSet before = open(new DatabaseAccess(saved).allowed(Login::to), warning -> {});
        MatchJob renewed = job.withRulings(before.renewed(job.rulings()));
        return job.ids().isEmpty()
                ? renewed.withIds(IdHistory.of(Engine.quiet(work)
                        .carryOut(before, job.withExports(List.of()))
                        .ledger(work)))
                : renewed;
    }

    private ProfileSet open(Project project, Consumer<String> warn) {
        ProfileSet training = Engine.quiet(work).open(project.data().training().files(), Corrections.NONE);
        LoadedSets sets = LoadedSets.open(project.data(), training, warn, work);
        ProfileSet set = project.matchesTestSet() && sets.test() != null ? sets.test() : sets.training();
        set.warnings().forEach(warn);
        Corrections.unheeded(set).forEach(warn);
        return set;
    }

    private Project replacing(Map<String, Origin> replacements) {
        Map<Origin, Origin> newer = new HashMap<>();
        replacements.forEach((name, replacement) -> newer.put(named(name), replacement.absolute()));
        Project project = saved.replacing(newer);
        if (project.data().origins().size() < saved.data().origins().size()) {
            throw new InputException(
                    "With these replacements the project would read one file twice. Give each file its own successor.");
        }
        return project;
    }

    private Origin named(String name) {
        List<Origin> all = saved.data().origins();
        Origin given = Origin.parse(name);
        List<Origin> found = all.contains(given.absolute())
                ? List.of(given.absolute())
                : all.stream()
                        .filter(origin -> origin.name().equals(given.name()))
                        .toList();
        if (found.size() != 1) {
            throw new InputException(
                    Origin.of(file).name() + (found.isEmpty() ? " has no file " : " has several files named ")
                            + Wording.quote(name) + " to replace. It reads "
                            + all.stream().map(Origin::reference).collect(Collectors.joining(", ")) + ".");
        }
        return found.get(0);
    }

    private static Run run(String name, Run.Origin origin, Model model) {
        return new Run(1, name, origin, model, Course.NONE, 0, Map.of());
    }
}
