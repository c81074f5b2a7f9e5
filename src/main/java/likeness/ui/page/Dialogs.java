package likeness.ui.page;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Dialog;
import javafx.stage.FileChooser.ExtensionFilter;

/** The questions that block the window, behind an interface so that tests can answer them. */
public interface Dialogs {
    ExtensionFilter ANY = new ExtensionFilter("All files", "*");
    ExtensionFilter TABLES = new ExtensionFilter(
            "Tables and JSON",
            "*.csv",
            "*.tsv",
            "*.txt",
            "*.xlsx",
            "*.json",
            "*.jsonl",
            "*.ndjson",
            "*.parquet",
            "*.gz",
            "*.db",
            "*.sqlite",
            "*.sqlite3");
    ExtensionFilter SQLITE = new ExtensionFilter("SQLite database", "*.db", "*.sqlite", "*.sqlite3");

    /** Empty if the user cancelled. */
    List<Path> openFiles(String title, ExtensionFilter... types);

    Optional<Path> openFile(String title, ExtensionFilter... types);

    Optional<Path> saveFile(String title, String suggestedName, ExtensionFilter... types);

    /** Asks for a file of one type. Some systems' choosers add no extension, and so have not asked about that name. */
    default Optional<Path> saveFileOfType(String title, String suggestedName, ExtensionFilter type) {
        String extension = type.getExtensions().get(0).substring(1);
        return saveFile(title, suggestedName, type).flatMap(chosen -> {
            if (chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
                return Optional.of(chosen);
            }
            Path named = Path.of(chosen + extension);
            return Files.exists(named)
                    ? ask("Replace " + named.getFileName() + "?", "A file of this name exists.", "Replace")
                            .map(yes -> named)
                    : Optional.of(named);
        });
    }

    Optional<Path> chooseFolder(String title);

    /** The answer that the user chose, the first being the default; empty for Cancel. */
    Optional<String> ask(String question, String detail, String... answers);

    /** Gives a page's own dialog the window's owner and looks. Call it before showing the dialog. */
    void adopt(Dialog<?> dialog);
}
