package likeness.ui.page;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import likeness.format.table.LatexTable;
import likeness.ui.state.Notices;

/** Saves and copies the window's tables as LaTeX. */
public record TableExports(Shell shell) {
    public void save(Node node) {
        read(node)
                .ifPresent(table -> shell.figures()
                        .saveLatex(
                                node.getAccessibleText()
                                        .toLowerCase(Locale.ROOT)
                                        .replaceAll("\\W+", "-"),
                                table::cells));
    }

    public void copy(Node node) {
        read(node)
                .map(ResultTable::cells)
                .ifPresent(cells -> shell.workspace()
                        .jobs()
                        .run("Copying the table", work -> LatexTable.of(cells.columns(), cells.rows()), latex -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, latex));
                            shell.workspace().notices().tell("Copied the table as LaTeX.");
                        }));
    }

    /** Tells the user if the export will hold less than the table does, or nothing. */
    private Optional<ResultTable> read(Node node) {
        Notices notices = shell.workspace().notices();
        Optional<ResultTable> table = ResultTable.of(node).filter(found -> found.rowsShown() > 0);
        if (table.isEmpty()) {
            notices.warn("This table has no rows to export yet.");
        } else if (table.get().cells().rows().size() < table.get().rowsShown()) {
            notices.inform("The LaTeX table holds the first "
                    + Formats.count(table.get().cells().rows().size()) + " of "
                    + Formats.count(table.get().rowsShown(), "row") + ".");
        }
        return table;
    }
}
