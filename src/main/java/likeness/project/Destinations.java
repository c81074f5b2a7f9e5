package likeness.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import likeness.format.file.Failures;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.format.sql.DatabaseSink;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * Where a run of a project writes. A project may come from anyone, and names its own exports. So they stay in one
 * folder, are plainly tables, and replace only earlier exports of their kind.
 */
public final class Destinations {
    /** What a project with no exports writes. */
    public static final String DEFAULT_NAME = "clusters.csv";

    private static final String CURE = " Choose a folder with --out, or add --trust to write where the project says.";
    private static final Pattern EXPORT_NAME =
            Pattern.compile("[^.].*\\.(csv|tsv|txt|xlsx|parquet|html?|gz)", Pattern.CASE_INSENSITIVE);

    private static final Pattern REPORT_START = Pattern.compile("(?s).*<meta name=\"generator\" content=\"Likeness\">");

    private final Path projectFolder;
    private final Optional<Path> chosenFolder;
    private final boolean isTrusted;

    /**
     * @param chosenFolder takes every export, under its file's name
     * @param isTrusted whether the user vouches for the project's paths, which are then not questioned
     */
    public Destinations(Path projectFile, Optional<Path> chosenFolder, boolean isTrusted) {
        this.projectFolder = ProjectFile.folderOf(projectFile);
        this.chosenFolder = chosenFolder;
        this.isTrusted = isTrusted;
    }

    /** The exports in their places. Refuses all of them if one is not safe, or would replace one of the inputs. */
    public List<Export> place(List<Export> saved, List<Path> inputs, Work work) {
        List<Path> taken = new ArrayList<>(inputs);
        Set<String> names = new HashSet<>();
        List<Export> placed = new ArrayList<>();
        Export usual = Export.of(Export.Content.CLUSTERS, new FileSink(projectFolder.resolve(DEFAULT_NAME), true));
        for (Export export : saved.isEmpty() ? List.of(usual) : saved) {
            if (export.sink() instanceof DatabaseSink && chosenFolder.isEmpty()) {
                // Whether the project may write there is for DatabaseAccess to ask.
                placed.add(export);
                continue;
            }
            Path own = export.file()
                    .orElseGet(() -> Path.of(export.place().orElseThrow().name().replaceAll("(?U)\\W", "_") + ".csv"));
            Path file = chosenFolder
                    .map(folder -> folder.resolve(freeName(Origin.of(own).name(), names)))
                    .orElse(own);
            SafeFile.checkOutput(file, taken);
            if (!isTrusted) {
                question(export.content(), file, work);
            }
            taken.add(file);
            placed.add(export.to(file));
        }
        return placed;
    }

    private void question(Export.Content content, Path file, Work work) {
        String name = Origin.of(file).name();
        if (!EXPORT_NAME.matcher(name).matches()) {
            throw new InputException("The project would write " + file
                    + ", which is not the name of an export. Add --trust if that is meant.");
        }
        Path folder = real(chosenFolder.orElse(projectFolder));
        if (!real(file).startsWith(folder)) {
            throw new InputException("The project would write " + real(file) + ", outside " + folder + "." + CURE);
        }
        boolean isDefault = content == Export.Content.CLUSTERS && name.equals(DEFAULT_NAME) && chosenFolder.isPresent();
        if (Files.exists(file) && !isDefault && !isEarlierExport(content, file, work)) {
            throw new InputException(
                    "The project would replace " + file + ", which is not an earlier export of that kind." + CURE);
        }
    }

    private static boolean isEarlierExport(Export.Content content, Path file, Work work) {
        if (content == Export.Content.REPORT) {
            return Origin.of(file).startsLike(REPORT_START);
        }
        List<String> firstColumns =
                switch (content) {
                    case CLUSTERS -> List.of("id", "source", "cluster_id");
                    case REVIEW_SHEET -> List.of("left_id", "right_id", "same");
                    case MERGED, ORIGINS -> List.of("cluster_id");
                    case PAIRS -> List.of("left_id", "right_id", "score");
                    case CHANGES -> List.of("id", "source", "change");
                    case REPORT -> throw new AssertionError(content);
                };
        try {
            List<String> columns = FileSource.of(file)
                    .read(Layout.AUTO.withHeader(Layout.Header.PRESENT), work)
                    .table()
                    .columns();
            return Collections.indexOfSubList(columns, firstColumns) == 0;
        } catch (InputException notATable) {
            return false;
        }
    }

    /** Exports that went to several folders may share a name. */
    private static String freeName(String name, Set<String> taken) {
        String free = name;
        for (int number = 2; !taken.add(free.toLowerCase(Locale.ROOT)); number++) {
            free = name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1");
        }
        return free;
    }

    /** With links followed, as far as the path exists. */
    private static Path real(Path path) {
        Path whole = path.toAbsolutePath();
        Path existing = whole;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            return existing.toRealPath().resolve(existing.relativize(whole)).normalize();
        } catch (IOException e) {
            throw Failures.writing(path, e);
        }
    }
}
