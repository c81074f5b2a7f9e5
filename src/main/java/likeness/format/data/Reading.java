package likeness.format.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import likeness.format.table.ReadTable;
import likeness.format.table.Report;
import likeness.schema.ColumnName;
import likeness.schema.Meaning;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.NotationGuess;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * One source as it was understood on its own, before its columns are lined up with those of other sources.
 *
 * @param request what was asked for; change it and call {@link OpenedData#corrected} to read the file another way
 */
public record Reading(DataFile request, ProfileFile file, Report report, List<String> warnings) {
    private static final int SAMPLE_ROWS = 2_000;
    private static final Pattern CUT_SHORT = Pattern.compile("\\d[.,]\\d{1,6}E\\+(09|[12]\\d)");

    /** Reads the file. Its ids are not checked yet, so the columns of a file with bad ids can still be shown. */
    public static Reading of(DataFile request, Work work) {
        ReadTable read = ResourceRows.joinIfRepeated(
                LongFormat.pivotIfLong(request.source().read(request.layout(), work), work), request, work);
        if (read.table().size() == 0) {
            throw new InputException(read.table().name() + " holds no profiles"
                    + (read.report().hasLayout() && !read.report().lacksHeader() ? ", only a header." : "."));
        }
        return understand(request, read, work);
    }

    /** The file under other corrections. It is only read again if its place or layout changed. */
    public Reading corrected(DataFile changed, Work work) {
        if (Objects.equals(changed, request)) {
            return this;
        }
        // Which rows of a file with no header are joined depends on its id column.
        boolean sameRows = !report.lacksHeader() || changed.roles().equals(request.roles());
        return sameRows
                        && changed.source().equals(request.source())
                        && changed.layout().equals(request.layout())
                ? understand(changed, new ReadTable(file.table(), report), work)
                : of(changed, work);
    }

    /** A spreadsheet shows a long code as 4.47911E+11 and saves what it shows, so different codes become equal. */
    private static Optional<String> cutShort(String column, List<String> values) {
        return values.stream()
                .filter(value ->
                        value.contains("E+") && CUT_SHORT.matcher(value).matches())
                .findFirst()
                .filter(value -> !ColumnName.of(column).means(Meaning.QUANTITY, Meaning.PRICE))
                .map(value -> "the column " + Wording.quote(column) + " has values such as " + value
                        + ", whose digits a spreadsheet has cut off. Export it again as text, or ignore it.");
    }

    private static Reading understand(DataFile request, ReadTable read, Work work) {
        Table table = read.table();
        List<List<String>> samples = table.sampleValues(SAMPLE_ROWS);
        List<Role> roles = Roles.of(table, samples, request.roles(), work);
        List<String> warnings = new ArrayList<>(read.warnings(request.layout()));
        boolean prefersComma = read.suggestsDecimalComma();
        List<ColumnUse> uses = new ArrayList<>();
        for (int column = 0; column < roles.size(); column++) {
            String name = table.columns().get(column);
            boolean isGuessed =
                    roles.get(column) == Role.FACT && !request.notations().containsKey(name);
            NotationGuess guess = NotationGuess.of(name, isGuessed ? samples.get(column) : List.of(), prefersComma);
            guess.doubt()
                    .ifPresent(doubt -> warnings.add(table.name() + ": the column " + Wording.quote(name) + " " + doubt
                            + ". Set its notation if that is wrong."));
            if (roles.get(column) == Role.FACT
                    && !request.roles().containsKey(name)
                    && Roles.passesSourceLimit(name, samples.get(column))) {
                warnings.add(
                        table.name() + ": the column " + Wording.quote(name) + " has more than " + Dataset.MAX_SOURCES
                                + " values, which is the limit for sources, so it is compared as a fact. Ignore it if that is wrong.");
            }
            if (roles.get(column) != Role.IGNORED) {
                cutShort(name, samples.get(column)).ifPresent(warning -> warnings.add(table.name() + ": " + warning));
            }
            uses.add(new ColumnUse(
                    roles.get(column),
                    request.fields().getOrDefault(name, name),
                    request.notations().getOrDefault(name, guess.notation()),
                    request.fields().containsKey(name),
                    request.choices().typeOf(name)));
        }
        return new Reading(
                request, new ProfileFile(table, uses, request.choices().kind()), read.report(), List.copyOf(warnings));
    }
}
