package likeness.ui.clusters;

import java.util.Optional;
import javafx.application.Platform;
import likeness.engine.Cut;
import likeness.format.export.Survivorship;
import likeness.project.Export;
import likeness.text.EnumNames;
import likeness.ui.database.TableFormat;
import likeness.ui.page.Shell;

/** Exports the clusters as they stand: at the threshold, and bound by every ruling so far. */
final class ResultExport {
    private final Shell shell;

    private ExportDialog.Choice last =
            new ExportDialog.Choice(Export.Content.CLUSTERS, Survivorship.COMMONEST, TableFormat.CSV, true);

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
                    new ExportDialog.Choice(content, lastRules(), last.format(), last.forExcel()));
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
        choice.format()
                .chooseSink(
                        shell,
                        "Export the result",
                        EnumNames.of(choice.content()),
                        choice.forExcel(),
                        sink -> shell.workspace().job().export(new Export(choice.content(), choice.rules(), sink)));
    }
}
