package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.data.Reading;
import likeness.format.table.Layout;
import likeness.store.Role;
import likeness.text.Folding;
import likeness.text.Notation;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files of profiles, and how to read them. */
final class DataOptions {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "One file of profiles to deduplicate, or several to link.")
    List<Path> files = new ArrayList<>();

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

    @Option(names = "--ignore", paramLabel = "COLUMN", split = ",", description = "Columns that are not facts.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--fact",
            paramLabel = "COLUMN",
            split = ",",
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

    /** Reads the files and prints their warnings. */
    OpenedData open(Terminal terminal) {
        return open(files, terminal);
    }

    /** Reads other files, such as a test set, in the same way. */
    OpenedData open(List<Path> paths, Terminal terminal) {
        Work work = terminal.work();
        Layout layout = new Layout(
                Choices.parse(Layout.Header.class, "--header", header),
                firstLine,
                separator.equalsIgnoreCase("tab") || separator.equals("\\t") ? "\t" : separator,
                sheet,
                encoding);
        List<Reading> readings = new ArrayList<>(work.map(
                "Reading",
                paths.size(),
                file -> Reading.of(DataFile.of(paths.get(file)).withLayout(layout), work)));
        Stream.of(idColumns, truthColumns, sourceColumns, ignored, facts, labels.keySet(), notations.keySet())
                .flatMap(Collection::stream)
                .forEach(name -> requireColumn(readings, name));
        readings.replaceAll(reading -> reading.corrected(corrections(reading), work));
        OpenedData data = OpenedData.of(readings, work);
        terminal.warn(data.warnings());
        return data;
    }

    private DataFile corrections(Reading reading) {
        DataFile request = reading.request();
        for (String column : reading.file().table().columns()) {
            for (Role role : Role.values()) {
                if (named(role).stream().anyMatch(name -> isColumn(name, column))) {
                    request = request.withRole(column, role);
                }
            }
            for (Map.Entry<String, String> label : labels.entrySet()) {
                request = isColumn(label.getKey(), column) ? request.withField(column, label.getValue()) : request;
            }
            for (Map.Entry<String, String> notation : notations.entrySet()) {
                Notation chosen = Choices.parse(Notation.class, "--notation", notation.getValue());
                request = isColumn(notation.getKey(), column) ? request.withNotation(column, chosen) : request;
            }
        }
        return request;
    }

    private List<String> named(Role role) {
        return switch (role) {
            case ID -> idColumns;
            case TRUTH -> truthColumns;
            case SOURCE -> sourceColumns;
            case FACT -> facts;
            case IGNORED -> ignored;
        };
    }

    private static void requireColumn(List<Reading> readings, String name) {
        List<String> columns = readings.stream()
                .flatMap(reading -> reading.file().table().columns().stream())
                .distinct()
                .toList();
        if (columns.stream().noneMatch(column -> isColumn(name, column))) {
            throw new InputException("There is no column " + Wording.quote(name) + ". The columns are "
                    + Wording.quoteAll(columns) + ".");
        }
    }

    private static boolean isColumn(String name, String column) {
        return Folding.nameKey(name).equals(Folding.nameKey(column));
    }
}
