package likeness.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.engine.Outcome;
import likeness.engine.ProjectRun;
import likeness.format.export.EarlierExport;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Source;
import likeness.project.Destinations;
import likeness.project.Export;
import likeness.project.IdHistory;
import likeness.project.MatchJob;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code match} for a job that is done again: last month's ids, what changed, and a project. */
final class RepeatOptions {
    @Option(
            names = "--previous",
            paramLabel = "FILE",
            description = "An earlier export of clusters, whose cluster ids are kept.")
    @Nullable
    Path previous;

    @Option(
            names = "--changes-out",
            paramLabel = "FILE",
            description = "With --previous, where to write the rows that were added, removed, merged, split or moved.")
    @Nullable
    Path changesOut;

    @Option(
            names = "--save-project",
            paramLabel = "FILE",
            description = "Saves this job as a project, for the window and for the run command.")
    @Nullable
    Path project;

    /** The earlier export: this table, or else the file of {@code --previous}. */
    Optional<Source> earlier(Optional<Source> table, boolean writesChangesTable) {
        if (table.isPresent() && previous != null) {
            throw new InputException("Give --previous or --previous-table, not both.");
        }
        if ((changesOut != null || writesChangesTable) && previous == null && table.isEmpty()) {
            throw new InputException("--changes-out needs --previous, the earlier export to compare with.");
        }
        return table.or(() -> Optional.ofNullable(previous).map(FileSource::of));
    }

    /** Only the clusters may replace the earlier export, so check them first. */
    void check(Outputs outputs) {
        outputs.andFrom(Stream.ofNullable(previous).toList()).check(changesOut).check(project);
    }

    MatchJob addTo(MatchJob job, Optional<Source> earlier, boolean forExcel, Work work) {
        MatchJob continued = earlier.map(export -> job.withIds(IdHistory.of(EarlierExport.read(export, work))))
                .orElse(job);
        return changesOut == null
                ? continued
                : continued.remembering(Export.of(Export.Content.CHANGES, new FileSink(changesOut, forExcel)));
    }

    /** Where the clusters go if the user names no file: beside the project. */
    Path defaultOut() {
        if (project == null) {
            throw new InputException("Missing required option: '--out=C.csv'. See: likeness match --help");
        }
        return project.resolveSibling(Destinations.DEFAULT_NAME);
    }

    void saveProject(Outcome outcome, Terminal terminal) {
        if (project != null) {
            ProjectRun.save(project, outcome, terminal.work());
            terminal.print("Saved the project. To repeat it: likeness run %s", project);
        }
    }
}
