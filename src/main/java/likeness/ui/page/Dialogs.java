package likeness.ui.page;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Dialog;
import javafx.stage.FileChooser.ExtensionFilter;

/** The questions that block the window, behind an interface so that tests can answer them. */
public interface Dialogs {
    ExtensionFilter ANY = new ExtensionFilter("All files", "*");
    ExtensionFilter TABLES = new ExtensionFilter(
            "Tables and JSON", "*.csv", "*.tsv", "*.txt", "*.xlsx", "*.json", "*.jsonl", "*.ndjson");

    /** Empty if the user cancelled. */
    List<Path> openFiles(String title, ExtensionFilter... types);

    Optional<Path> openFile(String title, ExtensionFilter... types);

    Optional<Path> saveFile(String title, String suggestedName, ExtensionFilter... types);

    Optional<Path> chooseFolder(String title);

    /** The answer that the user chose, the first being the default; empty for Cancel. */
    Optional<String> ask(String question, String detail, String... answers);

    /** Gives a page's own dialog the window's owner and looks. Call it before showing the dialog. */
    void adopt(Dialog<?> dialog);
}
