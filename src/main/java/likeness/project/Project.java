package likeness.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import likeness.format.file.Origin;
import likeness.lab.run.Run;
import likeness.learn.Settings;
import likeness.work.InputException;

/**
 * All that a project file holds.
 *
 * @param digests of the data's files, as they were when they were read
 * @param job its model and clustering are always those of the current run, the settings and the threshold
 * @param pages each page's state by its title: a record of plain values to write, or a JSON tree that was read
 * @param original in a recovery copy, the project that it is a copy of, if that was ever saved
 */
public record Project(
        DataPlan data,
        Map<Origin, String> digests,
        Settings settings,
        List<Run> runs,
        MatchJob job,
        View view,
        Map<String, Object> pages,
        Optional<Path> original) {

    /**
     * What the user was looking at.
     *
     * @param currentRun a run's number, or 0
     */
    public record View(String page, boolean showsTraining, int currentRun, List<Integer> tickedRuns, double threshold) {
        public View {
            if (!(threshold >= 0 && threshold <= 1)) {
                throw new InputException("its threshold is not from 0 to 1");
            }
        }
    }

    public Project {
        if (runs.stream().map(Run::number).distinct().count() < runs.size()) {
            throw new InputException("two of its runs have one number");
        }
        if (runs.stream()
                .anyMatch(run -> run.settings().isEmpty()
                        && (run.origin().isBred() || !run.course().history().isEmpty()))) {
            throw new InputException("one of its runs has lost its settings");
        }
        job = job.following(
                runs.stream().filter(run -> run.number() == view.currentRun()).findFirst(), settings, view.threshold());
    }

    /** The data's files that are not where the project looks for them. */
    public List<Path> missing() {
        return data.origins().stream()
                .flatMap(origin -> origin.holder().stream())
                .filter(file -> !Files.exists(file))
                .distinct()
                .toList();
    }

    /** The data's files whose bytes are no longer those that the project was saved with. */
    public List<Origin> changed(Map<Origin, String> digestsNow) {
        return data.origins().stream()
                .filter(origin -> digestsNow.containsKey(origin)
                        && !digestsNow.get(origin).equals(digests.get(origin)))
                .toList();
    }

    /** With a missing file found in another place. Other missing files are looked for beside it. */
    public Project located(Path lost, Path found) {
        List<Path> missing = missing();
        return moved(origin -> origin.holder()
                .filter(missing::contains)
                .map(file -> file.equals(lost)
                        ? found
                        : found.resolveSibling(Origin.of(file).name()))
                .filter(Files::exists)
                .map(file -> origin.movedTo(file.toString()))
                .orElse(origin));
    }

    /** With other files in the place of some of its own. They are read with the same corrections. */
    public Project replacing(Map<Origin, Origin> newer) {
        return new Project(
                data.moved(origin -> newer.getOrDefault(origin, origin)),
                digests,
                settings,
                runs,
                job.replacing(newer),
                view,
                pages,
                original);
    }

    Project moved(UnaryOperator<Origin> move) {
        Map<Origin, String> movedDigests = new HashMap<>();
        digests.forEach((origin, digest) -> movedDigests.put(move.apply(origin), digest));
        return new Project(data.moved(move), movedDigests, settings, runs, job, view, pages, original);
    }

    /** Whether the job is about the test set, which it is if there is one and the user has not turned to the other. */
    public boolean matchesTestSet() {
        return !view.showsTraining() && (data.test() != null || data.heldBack() > 0);
    }

    Project withData(DataPlan other) {
        return new Project(other, digests, settings, runs, job, view, pages, original);
    }

    public Project withJob(MatchJob other) {
        return new Project(data, digests, settings, runs, other, view, pages, original);
    }
}
