package likeness.format.table;

import java.util.ArrayList;
import java.util.List;
import likeness.store.Table;
import likeness.text.Wording;

/** A table, and how it was found in its file. */
public record ReadTable(Table table, Report report) {
    /** What was decided without the user and could be wrong. */
    public List<String> warnings(Layout asked) {
        List<String> warnings = new ArrayList<>();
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
