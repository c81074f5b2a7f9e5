package likeness.ui.database;

import java.util.function.Consumer;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.ui.page.Shell;

/** What the window can write a result's table as. */
public enum TableFormat {
    CSV("CSV", "CSV table", ".csv"),
    WORKBOOK("Excel (xlsx)", "Excel workbook", ".xlsx"),
    PARQUET("Parquet", "Parquet file", ".parquet"),
    DATABASE("Database", "", "");

    final String title;
    private final String fileType;
    private final String extension;

    TableFormat(String title, String fileType, String extension) {
        this.title = title;
        this.fileType = fileType;
        this.extension = extension;
    }

    /** Asks for the file or the table, and hands on nothing if the user cancels. */
    public void chooseSink(
            Shell shell, String question, String suggestedName, boolean forExcel, Consumer<Sink> onChosen) {
        if (this == DATABASE) {
            new WriteTableDialog(shell.workspace(), shell.dialogs(), suggestedName, onChosen::accept);
        } else {
            shell.dialogs()
                    .saveFileOfType(question, suggestedName + extension, new ExtensionFilter(fileType, "*" + extension))
                    .ifPresent(file -> onChosen.accept(new FileSink(file, forExcel)));
        }
    }
}
