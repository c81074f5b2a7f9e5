package likeness.ui.clusters;

import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.engine.Cut;
import likeness.format.export.Survivorship;
import likeness.format.table.FileSink;
import likeness.project.Export;
import likeness.text.EnumNames;
import likeness.ui.page.Shell;

/** Exports the clusters as they stand: at the threshold, and bound by every ruling so far. */
final class ResultExport {
    private final Shell shell;

    private ExportDialog.Choice last =
            new ExportDialog.Choice(Export.Content.CLUSTERS, Survivorship.COMMONEST, false, true);

    ResultExport(Shell shell) {
        this.shell = shell;
    }

    void ask() {
        ask(last.content());
    }

    void ask(Export.Content content) {
        Cut cut = shell.workspace().results().cut().get();
        if (cut != null) {
            ExportDialog dialog = new ExportDialog(
                    shell.workspace(),
                    cut,
                    new ExportDialog.Choice(content, lastRules(), last.asWorkbook(), last.forExcel()));
            shell.dialogs().adopt(dialog);
            dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult())
                    .ifPresent(choice -> Platform.runLater(() -> chooseFile(choice))));
            dialog.show();
        }
    }

    /** Those of the project's latest merged rows, so that they are there again next month. */
    private Survivorship lastRules() {
        return shell.workspace().job().get().exports().stream()
                .filter(export ->
                        export.content() == Export.Content.MERGED || export.content() == Export.Content.ORIGINS)
                .map(Export::survivorship)
                .reduce(last.rules(), (earlier, later) -> later);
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
                .export(new Export(choice.content(), choice.rules(), new FileSink(file, choice.forExcel())));
    }
}
