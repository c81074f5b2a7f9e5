package likeness.ui.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.format.model.RuleFile;
import likeness.format.table.FileSink;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Shell;
import likeness.ui.state.Workspace;
import likeness.work.Work;

/** What the Rules page does with files, each after asking which. */
record RuleActions(Shell shell, RulesModel model) {
    private static final ExtensionFilter RULES = new ExtensionFilter("List of rules", "*.json");

    void openTable() {
        chooseTable("Open a table with a class column").ifPresent(model::openTable);
    }

    void openTest() {
        chooseTable("Open other rows to test the rules on, or to class").ifPresent(model::openTest);
    }

    void applySaved() {
        shell.dialogs()
                .openFile("Open saved rules", RULES)
                .ifPresent(rules -> chooseTable("Open the rows to apply them to")
                        .ifPresent(table -> model.applySaved(rules, table)));
    }

    void saveRules() {
        model.rules()
                .ifPresent(rules -> shell.dialogs()
                        .saveFile("Save the rules", "rules.json", RULES)
                        .ifPresent(file -> save(file, work -> RuleFile.write(file, rules))));
    }

    void exportRows() {
        model.shownFigures()
                .ifPresent(applied -> shell.dialogs()
                        .saveFile(
                                "Export the rows with their classes",
                                "predictions.csv",
                                new ExtensionFilter("CSV table", "*.csv"),
                                new ExtensionFilter("Excel workbook", "*.xlsx"))
                        .ifPresent(file -> save(
                                file, work -> RuleFile.writePredictions(new FileSink(file, true), applied, work))));
    }

    private Optional<Path> chooseTable(String title) {
        return shell.dialogs().openFile(title, Dialogs.TABLES, Dialogs.ANY);
    }

    private void save(Path file, Consumer<Work> writing) {
        Workspace workspace = shell.workspace();
        List<Path> inputs = Stream.concat(
                        workspace.data().paths().stream(),
                        model.study().get().files().stream().map(Origin::path).flatMap(Optional::stream))
                .toList();
        workspace
                .jobs()
                .perform(
                        "Saving " + file.getFileName(),
                        work -> {
                            SafeFile.checkOutput(file, inputs);
                            writing.accept(work);
                        },
                        () -> workspace.notices().tell("Saved " + file + "."));
    }
}
