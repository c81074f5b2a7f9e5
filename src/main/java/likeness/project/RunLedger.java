package likeness.project;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import likeness.format.file.Failures;
import likeness.format.file.Json;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.history.Ledger;
import likeness.work.InputException;

/**
 * The cluster ids that {@code run} last handed out, in a file beside the project. So the project stays as it is, and
 * each month still continues the month before.
 *
 * @param continues the checksum of the project's own ids, from which these descend
 */
public record RunLedger(long continues, boolean ofTestSet, KeptLedger ledger) {
    public static Path fileOf(Path project) {
        return project.resolveSibling(project.getFileName() + ".ids");
    }

    /** Keeps the ids of a run of the project, unless they are known already. */
    public static void keep(Path projectFile, Project project, Ledger handedOut) {
        IdHistory history = project.job().ids();
        long own = history.ownChecksum();

        boolean isKnown = history.holds(handedOut);
        if (isKnown && handedOut.highest() <= history.highest()) {
            return;
        }
        RunLedger kept =
                new RunLedger(own, project.matchesTestSet(), new KeptLedger(handedOut.above(history.highest())));
        SafeFile.write(fileOf(projectFile), out -> Json.mapper().writeValue(out, kept));
    }

    /** The project, knowing of the ids that runs have handed out since it was saved. */
    static Project catchUp(Path projectFile, Project project) {
        Path file = fileOf(projectFile);
        if (!Files.exists(file)) {
            return project;
        }
        RunLedger run = read(Origin.of(file));
        boolean isOfOtherSet = run.ofTestSet() != project.matchesTestSet();
        MatchJob job = isOfOtherSet ? project.job().forOtherSet() : project.job();
        job = job.withIds(run.joinedTo(job.ids()));
        return project.withJob(isOfOtherSet ? job.forOtherSet() : job);
    }

    /** If the project has exported other ids since, those count. The run's are still never given again. */
    private IdHistory joinedTo(IdHistory history) {
        KeptLedger own = history.own();
        if (own == null || continues == history.ownChecksum()) {
            return new IdHistory(own, ledger);
        }
        int highest = ledger.ledger().highest();
        return highest <= own.ledger().highest()
                ? history
                : IdHistory.of(own.ledger().above(highest));
    }

    private static RunLedger read(Origin file) {
        try (InputStream in = file.bytes()) {
            return Json.mapper()
                    .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                    .readerFor(RunLedger.class)
                    .readValue(in);
        } catch (JsonProcessingException e) {
            throw new InputException(
                    file.name() + " is damaged: " + Json.describe(e)
                            + ". Restore it, or delete it to go on from the cluster ids that the project itself holds.",
                    e);
        } catch (IOException e) {
            throw Failures.reading(file.reference(), e);
        }
    }
}
