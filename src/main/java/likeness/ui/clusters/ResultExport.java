package likeness.ui.clusters;

import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.cluster.Clusters;
import likeness.format.export.Exports;
import likeness.format.export.Survivor;
import likeness.format.table.FileSink;
import likeness.match.MatchResult;
import likeness.review.rulings.Answers;
import likeness.store.Dataset;
import likeness.text.EnumNames;
import likeness.ui.page.Shell;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Result;
import likeness.ui.state.Workspace;
import likeness.work.Work;

/** Exports the clusters as they stand: at the threshold, and bound by every ruling so far. */
final class ResultExport {
    private final Shell shell;
    private final RulingBook book;
    private ExportDialog.Choice last =
            new ExportDialog.Choice(ExportDialog.Content.CLUSTERS, Survivor.COMMONEST, false);

    ResultExport(Shell shell, RulingBook book) {
        this.shell = shell;
        this.book = book;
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
        Workspace workspace = shell.workspace();
        Result result = workspace.results().result().get();
        Answers answers = book.answers().get();
        double threshold = workspace.results().threshold().get();
        if (result != null && answers != null) {
            // The last ruling may still be on its way into the result.
            workspace.save(
                    file,
                    work -> write(
                            file,
                            choice,
                            result.boundBy(answers.constraints(), work).matching(),
                            threshold,
                            work));
        }
    }

    private static void write(
            Path file, ExportDialog.Choice choice, MatchResult matching, double threshold, Work work) {
        Dataset dataset = matching.dataset();
        Clusters clusters = matching.clustersAt(threshold);
        switch (choice.content()) {
            case CLUSTERS ->
                Exports.clusters(new FileSink(file), dataset, clusters, matching.confidence(clusters, threshold), work);
            case MERGED ->
                Exports.merged(
                        new FileSink(file),
                        dataset,
                        clusters,
                        matching.confidence(clusters, threshold),
                        choice.survivor(),
                        work);
            case PAIRS ->
                Exports.scoredPairs(
                        new FileSink(file), dataset, matching.scoring().links(), threshold, work);
        }
    }
}
