package likeness.ui.clusters;

import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.engine.Result;
import likeness.format.export.Survivor;
import likeness.format.export.Survivorship;
import likeness.format.table.FileSink;
import likeness.project.Export;
import likeness.text.EnumNames;
import likeness.ui.page.Shell;

/** Exports the clusters as they stand: at the threshold, and bound by every ruling so far. */
final class ResultExport {
    private final Shell shell;

    private ExportDialog.Choice last =
            new ExportDialog.Choice(Export.Content.CLUSTERS, Survivor.COMMONEST, false, true);

    ResultExport(Shell shell) {
        this.shell = shell;
    }

    void ask() {
        Result result = shell.workspace().results().result().get();
        if (result != null) {
            ExportDialog dialog = new ExportDialog(result.data().dataset().sources(), last);
            shell.dialogs().adopt(dialog);
            dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult())
                    .ifPresent(choice -> Platform.runLater(() -> chooseFile(choice))));
            dialog.show();
        }
    }

    private void chooseFile(ExportDialog.Choice choice) {
        last = choice;
        String extension = choice.asWorkbook() ? ".xlsx" : ".csv";
        ExtensionFilter type =
                new ExtensionFilter(choice.asWorkbook() ? "Excel workbook" : "CSV table", "*" + extension);
        shell.dialogs()
                .saveFileOfType("Export the result", EnumNames.of(choice.content()) + extension, type)
                .ifPresent(file -> save(file, choice));
    }

    private void save(Path file, ExportDialog.Choice choice) {
        shell.workspace()
                .job()
                .export(new Export(
                        choice.content(),
                        Survivorship.COMMONEST.withUsual(choice.survivor()),
                        new FileSink(file, choice.forExcel())));
    }
}
