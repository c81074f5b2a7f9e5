package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.engine.Choices;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.Source;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.text.EnumNames;
import likeness.text.Notation;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files of profiles, and how to read them. */
final class DataOptions {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "One file of profiles to deduplicate, or several to link. A JDBC address is a database.")
    List<Origin> origins = new ArrayList<>();

    @Mixin
    TableOptions tables = new TableOptions();

    @Option(
            names = "--id-column",
            paramLabel = "COLUMN",
            description = "The column of ids. Repeat it for files that differ.")
    List<String> idColumns = new ArrayList<>();

    @Option(
            names = "--truth-column",
            paramLabel = "COLUMN",
            description = "The column that names each profile's entity.")
    List<String> truthColumns = new ArrayList<>();

    @Option(
            names = "--source-column",
            paramLabel = "COLUMN",
            description = "The column that names each profile's source.")
    List<String> sourceColumns = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COLUMN[,COLUMN...]", description = "Columns that are not facts.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--fact",
            paramLabel = "COLUMN[,COLUMN...]",
            description = "Columns that are facts, whatever they look like.")
    List<String> facts = new ArrayList<>();

    @Option(
            names = "--label",
            paramLabel = "COLUMN=LABEL",
            description = "Reads a column under another label, to line it up with another file's.")
    Map<String, String> labels = new LinkedHashMap<>();

    @Option(
            names = "--notation",
            paramLabel = "COLUMN=NOTATION",
            description =
                    "How a column spells its values: date, day-first, month-first, day-number, decimal-point, decimal-comma or plain.")
    Map<String, String> notations = new LinkedHashMap<>();

    @Option(
            names = "--entity",
            paramLabel = "KIND",
            description =
                    "What one cluster stands for: auto, person, household, organisation, place, product, publication or other.")
    String entity = "auto";

    @Option(
            names = "--type",
            paramLabel = "COLUMN=TYPE",
            completionCandidates = TypeNames.class,
            description = "What a column holds: ${COMPLETION-CANDIDATES}.")
    Map<String, String> types = new LinkedHashMap<>();

    @Option(
            names = "--header",
            paramLabel = "auto|present|missing",
            description = "Whether the first row names the columns.")
    String header = "auto";

    @Option(names = "--first-line", paramLabel = "N", description = "The line on which the table starts.")
    int firstLine;

    @Option(names = "--separator", paramLabel = "CHARACTER", description = "What parts the cells, or the word tab.")
    String separator = "";

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook.")
    String sheet = "";

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of text files, such as windows-1252.")
    String encoding = "";

    /** The files on disk, which no output may replace. */
    List<Path> paths() {
        return pathsOf(origins);
    }

    static List<Path> pathsOf(List<Origin> origins) {
        return origins.stream().flatMap(origin -> origin.path().stream()).toList();
    }

    List<Source> sources(Terminal terminal) {
        return sourcesWith(List.of(), terminal);
    }

    /** The command's own sources and then others, which share its tables and queries. */
    List<Source> sourcesWith(List<Origin> others, Terminal terminal) {
        return tables.sources(Stream.concat(origins.stream(), others.stream()).toList(), terminal.logins);
    }

    /** Reads the sources and prints their warnings. */
    ProfileSet open(Terminal terminal) {
        return terminal.engine().open(read(sources(terminal), terminal.engine()));
    }

    /** Reads other files, such as a test set, in the same way. */
    ProfileSet open(List<Path> paths, Engine engine) {
        return engine.open(read(paths.stream().<Source>map(FileSource::of).toList(), engine));
    }

    /** The first half of opening, which leaves each source on its own. */
    List<Reading> read(List<Source> sources, Engine engine) {
        Layout layout = new Layout(
                Choices.parse(Layout.Header.class, "--header", header),
                firstLine,
                separator.equalsIgnoreCase("tab") || separator.equals("\\t") ? "\t" : separator,
                sheet,
                encoding);
        return engine.read(
                sources.stream()
                        .map(source -> DataFile.of(source).withLayout(layout))
                        .toList(),
                corrections());
    }

    private Corrections corrections() {
        Map<String, Notation> chosen = new LinkedHashMap<>();
        notations.forEach((column, word) -> chosen.put(column, Choices.parse(Notation.class, "--notation", word)));
        Map<String, FieldType> chosenTypes = new LinkedHashMap<>();
        types.forEach((column, word) -> chosenTypes.put(column, Choices.parse(FieldType.class, "--type", word)));
        return new Corrections(
                Map.of(
                        Role.ID,
                        idColumns,
                        Role.TRUTH,
                        truthColumns,
                        Role.SOURCE,
                        sourceColumns,
                        Role.FACT,
                        facts,
                        Role.IGNORED,
                        ignored),
                labels,
                chosen,
                chosenTypes,
                Optional.of(entity)
                        .filter(word -> !word.equalsIgnoreCase("auto"))
                        .map(word -> Choices.parse(EntityKind.class, "--entity", word)));
    }

    /** For the help text. */
    static final class TypeNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return EnumNames.all(FieldType.class).iterator();
        }
    }
}
