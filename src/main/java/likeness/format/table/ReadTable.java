package likeness.format.table;

import java.util.ArrayList;
import java.util.List;
import likeness.store.Table;
import likeness.text.Wording;

/** A table, and what its {@link Source} understood of it. */
public record ReadTable(Table table, Report report) {
    /**
     * The table of a source that names its own columns and skips no row.
     *
     * @param form in words, such as "JSON"
     */
    public static ReadTable of(Table table, String form) {
        return new ReadTable(table, new Report(form, Layout.AUTO, List.of(), List.of(), List.of()));
    }

    /** What a column is called whose name is empty or missing. */
    public static String unnamedColumn(int column) {
        return "column " + (column + 1);
    }

    ReadTable withDoubts(List<String> doubts) {
        return new ReadTable(table, report.withDoubts(doubts));
    }

    /** Text is separated by semicolons where the comma is the decimal mark. */
    public boolean suggestsDecimalComma() {
        return report.layout().separator().equals(";");
    }

    /** What was decided without the user and could be wrong. */
    public List<String> warnings(Layout asked) {
        List<String> warnings = new ArrayList<>(report.doubts());
        for (Report.Skipped skipped : report.skipped()) {
            boolean wasAsked = skipped.reason() == Report.Reason.TITLE && asked.firstLine() > 0;
            if (skipped.reason() != Report.Reason.EMPTY && !wasAsked) {
                warnings.add(table.name() + ": " + skipped.describe() + ".");
            }
        }
        if (report.lacksHeader() && asked.header() == Layout.Header.AUTO) {
            warnings.add(table.name() + " seems to have no header, so its first row is read as data.");
        }
        if (report.sheets().size() > 1 && asked.sheet().isEmpty()) {
            warnings.add(table.name() + " has the sheets " + Wording.quoteAll(report.sheets()) + "; only "
                    + Wording.quote(report.layout().sheet()) + " is read.");
        }
        return warnings;
    }
}
