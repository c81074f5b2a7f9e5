package likeness.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import likeness.chart.draw.Numerals;
import likeness.cluster.Linkage;
import likeness.compare.types.TypedComparer;
import likeness.format.data.Reading;
import likeness.format.file.Failures;
import likeness.format.file.Origin;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.learn.Setting;
import likeness.project.Digests;
import likeness.project.ModelChoice;
import likeness.report.Section.Block;
import likeness.schema.Schema;
import likeness.schema.SchemaWords;
import likeness.score.evidence.EvidenceModel;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.EnumNames;
import likeness.text.Notation;
import likeness.text.Wording;
import likeness.work.Work;

/** The sections that let a reader check, or repeat, what was done. */
final class InputSections {
    private InputSections() {}

    static Section files(Account account, Work work) {
        Account.Inputs inputs = account.inputs();
        List<List<String>> files = new ArrayList<>();
        List<String> notes = new ArrayList<>(inputs.warnings());
        for (Reading reading : inputs.files().readings()) {
            Table table = reading.file().table();
            String checksum = reading.request()
                    .source()
                    .file()
                    .map(file -> checksum(file, inputs, work))
                    .orElse("None: not a file");
            files.add(List.of(
                    table.name(),
                    reading.report().form(),
                    Wording.number(table.size()),
                    Wording.number(table.columns().size()),
                    checksum));
            reading.report().skipped().forEach(skipped -> notes.add(table.name() + ": " + skipped.describe() + "."));
        }
        inputs.truthFile()
                .ifPresent(file -> files.add(List.of(file.name(), "The truth", "", "", checksum(file, inputs, work))));
        Block read = Block.of("A checksum tells whether a file is the very one that was read.")
                .listing(
                        files,
                        Section.MOST_LISTED,
                        List.of("File", "Read as", "Rows", "Columns", "SHA-256 checksum"),
                        row -> row);
        return notes.isEmpty()
                ? Section.of("Inputs", read)
                : Section.of("Inputs", read, Block.of(notes).headed("Warnings and skipped rows"));
    }

    static Section understood(Account account) {
        Dataset dataset = account.dataset();
        Schema schema = account.model().scorer() instanceof EvidenceModel evidence && evidence.prior() != null
                ? evidence.schemaOf(dataset)
                : Schema.of(dataset);
        Dataset compared =
                dataset.withOnlyFields(account.model().scorer().importance().keySet());
        List<List<String>> columns = new ArrayList<>();
        for (int number = 0; number < dataset.files().size(); number++) {
            ProfileFile file = compared.files().get(number);
            for (int column = 0; column < file.uses().size(); column++) {
                ColumnUse use = file.uses().get(column);
                FieldType type =
                        use.role() == Role.FACT ? schema.type(dataset.fieldOf(number, column)) : FieldType.PLAIN;
                columns.add(List.of(
                        file.table().name(),
                        file.table().columns().get(column),
                        purpose(use, type),
                        use.role() == Role.FACT ? holds(type, use) : ""));
            }
        }
        return Section.of(
                "What was understood",
                Block.of("The data was taken for a list of " + SchemaWords.of(schema.kind())
                                + ". Columns that are compared under one name are compared with each other.")
                        .listing(columns, Section.MOST_LISTED, List.of("File", "Column", "Use", "Holds"), row -> row));
    }

    static Section settings(Account account) {
        Model model = account.model();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Model", origin(account)));
        rows.add(List.of(
                "Threshold", Numerals.fixed(model.threshold(), 3) + ", the least score of a match, from 0 to 1"));
        rows.add(List.of(
                "Clustering",
                model.linkage() == Linkage.AVERAGE
                        ? "Average: two clusters join if their links score enough on average"
                        : "Components: any one link joins two clusters"));
        rows.add(List.of(
                "Links",
                switch (model.linkType().on(account.dataset())) {
                    case ALL -> "Any two rows may match";
                    case ACROSS -> "Only rows of different sources may match";
                    case ONE_TO_ONE -> "One to one: a cluster holds at most one row of each source";
                }));
        Block applied = Block.of().listing(rows, rows.size(), List.of("Setting", "Value"), row -> row);
        return model.provenance()
                .flatMap(Provenance::settings)
                .map(trained -> Section.of(
                        "Settings",
                        applied,
                        Block.of()
                                .headed("How the model was trained")
                                .listing(
                                        Arrays.stream(Setting.values())
                                                .filter(setting -> setting.bearsOn(trained))
                                                .toList(),
                                        Section.MOST_LISTED,
                                        List.of("Setting", "Value"),
                                        setting -> List.of(setting.title(), trained.text(setting)))))
                .orElseGet(() -> Section.of("Settings", applied));
    }

    private static String origin(Account account) {
        if (account.job().model() instanceof ModelChoice.FromData) {
            return "Learned from this data"
                    + (account.answers().teaching().decided().isEmpty() ? " alone" : " and the answers");
        }
        return account.model()
                .provenance()
                .map(made -> (made.settings().isPresent() ? "Trained on known matches among " : "Learned earlier from ")
                        + Wording.count(made.profiles(), "row") + ", by Likeness " + made.version())
                .orElse("Written by hand");
    }

    private static String purpose(ColumnUse use, FieldType type) {
        return switch (use.role()) {
            case ID -> "The row's id";
            case TRUTH -> "The truth";
            case SOURCE -> "The row's source";
            case IGNORED -> "Not compared";
            case FACT -> TypedComparer.isCompared(type) ? "Compared as " + use.field() : "Not compared";
        };
    }

    private static String holds(FieldType type, ColumnUse use) {
        return SchemaWords.of(type)
                + (Set.of(Notation.PLAIN, Notation.DATE).contains(use.notation())
                        ? ""
                        : " (" + EnumNames.of(use.notation()).replace('-', ' ') + ")");
    }

    /** In the window, a file may have been changed or moved long after it was read. */
    private static String checksum(Origin file, Account.Inputs inputs, Work work) {
        if (file.database().isPresent()) {
            return "None for a database. Likeness's own, of its rows: " + Digests.of(file, inputs.files(), work);
        }
        String asRead = inputs.digests().get(file);
        if (file.path().filter(Files::notExists).isPresent()
                || (asRead != null && !asRead.equals(Digests.of(file, work)))) {
            return "None: the file has changed since it was read";
        }
        try (DigestInputStream in = new DigestInputStream(file.stored(), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (IOException e) {
            throw Failures.reading(file.reference(), e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
